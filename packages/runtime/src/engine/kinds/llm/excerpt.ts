import { byteLength } from "@ain/spec/model";

const NOTICE =
  "\n\n[The middle of this result is left out, as it is too long. To read that part, ask for less at a time.]\n\n";
/** No character that a person sees as one is longer. */
const LONGEST_CHARACTER = 32;

let graphemes: Intl.Segmenter | undefined;

/** The start of the character that holds this place. */
function characterStart(text: string, place: number): number {
  graphemes ??= new Intl.Segmenter("en");
  const from = Math.max(0, place - LONGEST_CHARACTER);
  const near = graphemes.segment(text.slice(from, place + 2));
  const start = from + (near.containing(place - from)?.index ?? place - from);
  return /^[\udc00-\udfff]/.test(text.charAt(start)) ? start + 1 : start;
}

/** The start and the end of a text, within about so many bytes. A log's verdict is often at its end. */
export function excerpt(text: string, bytes: number): string {
  const room = bytes - NOTICE.length;
  if (byteLength(text) <= Math.max(bytes, NOTICE.length)) return text;
  for (let length = Math.min(room, text.length); length > LONGEST_CHARACTER; ) {
    const head = text.slice(0, characterStart(text, Math.floor((length * 3) / 4)));
    const tail = text.slice(characterStart(text, text.length - Math.floor(length / 4)));
    const size = byteLength(head) + byteLength(tail);
    if (size <= room) return head + NOTICE + tail;
    length = Math.floor((length * room * 0.99) / size);
  }
  return NOTICE.trim();
}
