export { checkPictureSize, type Picture } from "./picture.js";
export * from "./read-picture.js";
