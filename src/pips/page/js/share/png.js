/** A PNG of a board, which carries its link in a `tEXt` chunk so that it opens again as the puzzle. */

const PICTURE_PIXELS = 1600;
const CHUNK_START = "tEXtpips\0";
/** The signature and the IHDR chunk, which must come first. */
const HEADER_BYTES = 33;
const CRC_POLYNOMIAL = 0xedb88320;

/** @param {string} head the first bytes of a file */
export const carriesLink = (head) => head.includes(CHUNK_START);

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc;
}

/** @param {number} number */
const fourBytes = (number) => Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);

/** @param {string} svg @param {string} link in ASCII, as every URL is */
export async function pngOf(svg, link) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const scale = PICTURE_PIXELS / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  const png = await canvas.convertToBlob();
  const body = new TextEncoder().encode(CHUNK_START + link);
  const chunk = [fourBytes(body.length - "tEXt".length), body, fourBytes(crc32(body))];
  return new Blob([png.slice(0, HEADER_BYTES), ...chunk, png.slice(HEADER_BYTES)], { type: png.type });
}
