import { countUpTo } from "@ain/spec/model";

/** Offsets into a source's text, in UTF-16 units. The end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** The text of one file, with no byte order mark and with `\n` for every line ending. */
export class Source {
  readonly text: string;
  readonly file: string | undefined;
  #lineStarts: number[] | undefined;
  #pairEnds: number[] | undefined;

  constructor(text: string, file?: string) {
    this.text = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    this.file = file;
  }

  /** The offset of each line. */
  get lineStarts(): readonly number[] {
    this.#lineStarts ??= [0, ...this.#endsOf(/\n/g)];
    return this.#lineStarts;
  }

  /** Counted from 1, the column in code points. */
  position(offset: number): Position {
    this.#pairEnds ??= this.#endsOf(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g);
    const line = countUpTo(this.lineStarts, offset);
    const lineStart = this.lineStarts[line - 1] ?? 0;
    const pairs = countUpTo(this.#pairEnds, offset) - countUpTo(this.#pairEnds, lineStart);
    return { line, column: offset - lineStart - pairs + 1 };
  }

  line(line: number): string {
    const start = this.lineStarts[line - 1] ?? this.text.length;
    return this.text.slice(start, (this.lineStarts[line] ?? this.text.length + 1) - 1);
  }

  slice(span: Span): string {
    return this.text.slice(span.start, span.end);
  }

  #endsOf(pattern: RegExp): number[] {
    const ends: number[] = [];
    while (pattern.test(this.text)) ends.push(pattern.lastIndex);
    return ends;
  }
}
