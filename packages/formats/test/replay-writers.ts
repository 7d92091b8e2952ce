// One game in each replay format, written from the formats' descriptions.
import { layoutRows } from "@sweeplab/core";

/** Kinds as RMV and EVF number them. */
const [LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP] = [2, 3, 4, 5];
const KINDS = {
  open: [LEFT_DOWN, LEFT_UP],
  flag: [RIGHT_DOWN, RIGHT_UP],
  chord: [LEFT_DOWN, RIGHT_DOWN, RIGHT_UP, LEFT_UP],
};

const big = (value: number, length: number) =>
  Array.from(
    { length },
    (_, at) => Math.floor((value < 0 ? value + 65536 : value) / 256 ** (length - 1 - at)) % 256,
  );
const ascii = (text: string) => [...Buffer.from(text, "latin1")];
const zeros = (length: number) => new Array(length).fill(0);
const minesOf = ({ mined, width }) =>
  [...mined.keys()].filter((at) => mined[at]).map((at) => [Math.floor(at / width), at % width]);
const boardOf = (layout, first) => [
  layout.width,
  layout.height,
  ...big(layout.mines, 2),
  ...minesOf(layout).flatMap(([row, col]) => [col + first, row + first]),
];

/** The steps come half a second apart. */
function eventsOf(steps, size = 16) {
  let held = 0;
  return steps.flatMap(([action, row, col], nth) =>
    KINDS[action].map((kind) => {
      held ^= kind < RIGHT_DOWN ? 1 : 2;
      return {
        kind,
        millis: 500 * nth,
        x: size * col + 3,
        y: size * row + 5,
        left: held & 1,
        right: held >> 1,
      };
    }),
  );
}

function avf(layout, steps) {
  const kinds = { [LEFT_DOWN]: 3, [LEFT_UP]: 5, [RIGHT_DOWN]: 9, [RIGHT_UP]: 17 };
  const events = eventsOf(steps).flatMap(({ kind, millis, x, y }) => {
    const [seconds, xs, ys] = [1 + Math.floor(millis / 1000), x, y].map((value) => big(value, 2));
    return [kinds[kind], xs[0], seconds[1], xs[1], (millis % 1000) / 10, ys[0], seconds[0], ys[1]];
  });
  const board = [
    layout.width - 1,
    layout.height - 1,
    ...big(layout.mines, 2),
    ...minesOf(layout).flatMap(([row, col]) => [row + 1, col + 1]),
  ];
  return [
    52,
    9,
    9,
    9,
    9,
    6,
    ...board,
    91,
    7,
    127,
    9,
    ...ascii("[3|W8H8M7|1.1.2020|B5T9,99]"),
    12,
    12,
    ...events,
    ...zeros(8),
    ...ascii("Minesweeper Arbiter"),
  ];
}

const rmv =
  (version) =>
  (layout, steps, mode = 0) => {
    const [left, top, size] = version === 1 ? [12, 56, 16] : [0, 0, 24];
    const events = eventsOf(steps, size)
      .slice(1)
      .flatMap(({ kind, millis, x, y }) => [
        kind,
        ...big(millis, 3),
        0,
        ...big(x + left, 2),
        ...big(y + top, 2),
        11,
        0,
        0,
      ]);
    const sections = [
      ...(version === 1 ? [ascii("#")] : []),
      ascii("Vienna"),
      [0, 0],
      [...zeros(4), ...boardOf(layout, 0)],
      [0, 0],
      [0, 0, mode, 0, 0, 0, size],
      ...(version === 1 ? [] : [[0, 0]]),
    ];
    return [
      ...ascii("*rmv"),
      0,
      version,
      ...zeros(version === 1 ? 4 : 6),
      ...sections.flatMap(({ length }) => big(length, 2)),
      ...big(events.length + 4, 4),
      0,
      0,
      ...sections.flat(),
      ...events,
      16,
      0,
      0,
      0,
    ];
  };

const evf =
  (version) =>
  (layout, steps, mode = 0) => {
    const bits = (layout.mined.join("").match(/.{1,8}/g) ?? []).map((byte) =>
      Number.parseInt(byte.padEnd(8, "0"), 2),
    );
    const head = [
      version,
      0x80,
      ...(version < 3 ? [] : [0x80]),
      layout.height,
      layout.width,
      ...big(layout.mines, 2),
      20,
      ...big(mode, 2),
      0,
      5,
    ];
    const events = eventsOf(steps, 20);
    if (version < 4)
      return [
        ...head,
        0,
        0,
        0,
        ...ascii("a\0".repeat(version < 2 ? 7 : 8)),
        ...bits,
        ...events.flatMap(({ kind, millis, x, y }) => [kind, ...big(millis, 3), ...big(x, 2), ...big(y, 2)]),
        255,
      ];
    const differences = events.flatMap(({ kind, millis, x, y }, at) => {
      const last = events[at - 1] ?? { millis: 0, x: 0, y: 0 };
      return [
        255,
        ...big(millis - last.millis, 2),
        kind,
        0,
        ...big(x - last.x, 2),
        ...big(y - last.y, 2),
        92,
        0,
        110,
        ...zeros(5),
        200,
        ...zeros(11),
      ];
    });
    return [
      ...head,
      ...zeros(22),
      ...ascii("a\0".repeat(4)),
      0,
      1,
      7,
      ...bits,
      0,
      1,
      ...ascii("key\0"),
      ...differences,
      0,
    ];
  };

function oldMvf(layout, steps) {
  const events = eventsOf(steps);
  const time = ({ millis }) => [Math.floor(millis / 1000), (millis % 1000) / 10];
  const states = events.flatMap((event) => [
    ...time(event),
    event.left + 4 * event.right,
    ...big(event.x, 2),
    ...big(event.y, 2),
    0,
  ]);
  return [
    ...boardOf(layout, 0),
    0,
    0,
    ...states,
    0,
    ...time(events.at(-1)),
    ...ascii("A player".padEnd(122)),
  ];
}

function mvf(layout, steps, mode = 1) {
  const key = 1234;
  const [a, b] = [Math.sqrt(key), Math.sqrt(key + 1000)];
  const [c, d] = [Math.sqrt(a + 1000), Math.sqrt(b + 1000)];
  const digits = [
    Math.cos(c + 1000),
    Math.sin(Math.sqrt(b)),
    Math.cos(c),
    Math.sin(Math.sqrt(a) + 1000),
    Math.cos(d),
    Math.sin(d),
  ].flatMap((value) => [...Math.abs(value).toFixed(8).slice(2)]);
  const places = [..."0123456789"].flatMap((digit) =>
    [...digits.keys()].filter((at) => digits[at] === digit),
  );
  const events = eventsOf(steps).map(({ left, right, x, y, millis }) => {
    const plain = right + 4 * left + 8 * (y + 32 + 2 ** 11 * (x + 32 + 2 ** 11 * millis));
    const bytes = zeros(6);
    for (const [bit, place] of places.entries())
      bytes[place >> 3] |= (Math.floor(plain / 2 ** bit) % 2) << (place & 7);
    return bytes;
  });
  return [
    ...ascii("\x11Minesweeper Clone\x092004-2007".padEnd(71)),
    ...zeros(8),
    mode,
    ...zeros(4),
    ...boardOf(layout, 1),
    1,
    65,
    ...big(key, 2),
    ...big(events.length, 3),
    ...events.flat(),
  ];
}

function rawvf(layout, steps, heading = []) {
  const events = eventsOf(steps).map(
    ({ kind, millis, x, y }) => `${millis / 1000} ${["lc", "lr", "rc", "rr"][kind - 2]} 1 1 (${x} ${y})`,
  );
  return ascii(
    [
      `Width: ${layout.width}`,
      `Height: ${layout.height}`,
      ...heading,
      "Board:",
      ...layoutRows(layout, "0*"),
      "0.0 start",
      ...events,
      "",
    ].join("\n"),
  );
}

const WRITERS = {
  avf,
  "rmv 1": rmv(1),
  "rmv 2": rmv(2),
  "evf 1": evf(1),
  "evf 3": evf(3),
  "evf 4": evf(4),
  "mvf 0.96": oldMvf,
  "mvf 2007": mvf,
  rawvf,
};
export const REPLAY_FORMATS = Object.keys(WRITERS);

/** `mode` is the format's number for one, or in RAWVF more lines for the heading. */
export function writeReplay(format: string, layout, steps, mode?) {
  return Uint8Array.from(WRITERS[format](layout, steps, mode));
}
