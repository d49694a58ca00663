// Packs our Python as a ROMFS image, which MicroPython imports from several times faster than
// from files. A record is its kind, its length and its content.

function romImage(sources) {
  const [DATA, FOLDER, FILE, IMAGE] = [[2], [4], [5], [0xd2, 0xcd, 0x31]];
  const encoder = new TextEncoder();
  const size = (parts) => parts.reduce((total, part) => total + part.length, 0);
  // Seven bits to a byte, the highest first; all bytes but the last have their top bit set.
  const number = (value, more = 0) => [
    ...(value > 127 ? number(value >> 7, 128) : []),
    (value & 127) | more,
  ];
  const record = (kind, parts) => [kind, number(size(parts)), ...parts];
  const entries = (folder) =>
    Object.entries(folder).flatMap(([name, content]) => {
      const label = [number(name.length), encoder.encode(name)];
      return typeof content === "string"
        ? record(FILE, [...label, ...record(DATA, [encoder.encode(content)])])
        : record(FOLDER, [...label, ...entries(content)]);
    });

  const root = {};
  for (const [path, source] of Object.entries(sources)) {
    const names = path.split("/");
    const name = names.pop();
    names.reduce((folder, inner) => (folder[inner] ??= {}), root)[name] = source;
  }
  const parts = record(IMAGE, entries(root));
  const image = new Uint8Array(size(parts));
  parts.reduce((at, part) => (image.set(part, at), at + part.length), 0);
  return image;
}
