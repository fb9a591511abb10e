// Packing a result into one word of letters and digits, which no chat takes for markup, and unpacking it again.
// commands/inbox/codes.py reads these codes too, and docs/companion.md describes the format.

export const CODE_START = "sumptide1";
const CODE_END = "Z";
const CODE_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY";
const CODE_BASE = BigInt(CODE_DIGITS.length);
const CODE_CHECK = 1000003n;
export const LONGEST_MESSAGE = 2000;
// No byte of UTF-8 is this high, so these can start a copy of earlier bytes.
const COPY = 0xf8;
const FARTHEST_COPY = 2047;

/** Replace repeats, such as names, with short copies. Safari has no compression of its own before iOS 16.4.
 * @param {Uint8Array} bytes */
function compressed(bytes) {
  const out = [];
  for (let at = 0; at < bytes.length; ) {
    let [back, length] = [0, 3];
    for (let from = Math.max(0, at - FARTHEST_COPY); from < at; from++) {
      let same = 0;
      while (same < 255 && at + same < bytes.length && bytes[from + same] === bytes[at + same]) same++;
      if (same > length) [back, length] = [at - from, same];
    }
    out.push(...(back ? [COPY + (back >> 8), back & 255, length] : [bytes[at]]));
    at += back ? length : 1;
  }
  return out;
}

/** @param {number[]} bytes */
function decompressed(bytes) {
  /** @type {number[]} */
  const out = [];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < COPY) out.push(bytes[at]);
    else {
      const back = ((bytes[at] - COPY) << 8) + bytes[++at];
      for (let length = bytes[++at]; length > 0; length--) out.push(out[out.length - back]);
    }
  }
  return new Uint8Array(out);
}

/** @param {bigint} number @param {bigint} base */
function digitsOf(number, base) {
  const digits = [];
  for (let rest = number; rest > 0n; rest /= base) digits.push(Number(rest % base));
  return digits.reverse();
}

/** @param {number[]} digits @param {bigint} base */
const numberOf = (digits, base) => digits.reduce((sum, digit) => sum * base + BigInt(digit), 0n);

/** @param {Parcel} parcel */
export function codeOf(parcel) {
  const number = numberOf(compressed(new TextEncoder().encode(JSON.stringify(parcel))), 256n);
  const checked = (number << 20n) + (number % CODE_CHECK);
  const digits = digitsOf(checked, CODE_BASE).map((digit) => CODE_DIGITS[digit]);
  return CODE_START + digits.join("") + CODE_END;
}

/** Unpack a code, or throw if it is damaged. @param {string} code @returns {Parcel} */
export function parcelIn(code) {
  const letters = code.slice(CODE_START.length, LONGEST_MESSAGE).split(CODE_END)[0];
  const digits = [...letters].map((letter) => CODE_DIGITS.indexOf(letter));
  const checked = numberOf(digits, CODE_BASE);
  const number = checked >> 20n;
  if (checked !== (number << 20n) + (number % CODE_CHECK)) throw new Error("The check fails.");
  return JSON.parse(new TextDecoder().decode(decompressed(digitsOf(number, 256n))));
}
