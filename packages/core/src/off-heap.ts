/**
 * V8 keeps a typed array of up to 64 bytes among its objects, which it may move, so it looks up the array's address at every
 * use. This gives such an array an address of its own, as a longer one has: see "Hot code" in docs/architecture.md.
 */
export function offHeap<T extends Int32Array | Float64Array>(array: T): T {
  return Reflect.construct(array.constructor, [array.buffer]);
}
