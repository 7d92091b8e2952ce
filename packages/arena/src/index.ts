export * from "./match.js";
