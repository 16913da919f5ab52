const ZERO_DIGITS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const SCRIPT_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u09e6-\u09ef\u0e50-\u0e59]/g;

const QUOTE_MARKS = /^(?: ?> ?){1,8}/;
const CHAT_STAMP = /^\[[\d/., -]{0,14}\d:\d\d[\d:/., APM]{0,16}\] [^:]{1,40}: ?/i;
const CODE_FENCE = /^ {0,8}(?:```|~~~)[a-z]{0,12} {0,8}$/;

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\ufe0e|\ufe0f|\u20e3/g, ''],
  [/[‐-–−ー➖]/g, '-'],
  [/―/g, '—'],
  [/[‘-‛]/g, "'"],
  [/[“-‟«»]/g, '"'],
  [/[،、]/g, ','],
  [/؛/g, ';'],
  [/[。٫]/g, '.'],
  [/[・∙⋅]/g, '·'],
  [/[▫▢☐◻◽]/g, '□'],
  [/[│┃║┆┇┊┋╎╏¦]/g, '|'],
  [/[─━═┄┅┈┉╌╍]/g, '='],
  [/[\u2500-\u257f]/g, '+'],
  [/🟥|🔴|❤/g, 'R'],
  [/🟦|🔵|💙/g, 'B'],
  [/[❌✖✕✗]/g, 'X'],
  [/[⭕◯]/g, 'O'],
];

/**
 * Undoes what chat apps, word processors, terminals and other keyboards do to a line. An em dash
 * stays, as it may stand for one hyphen or two.
 */
export function cleanLine(raw: string): string {
  return withoutQuoting(/[^ -~\t]/.test(raw) ? toPlain(raw) : raw);
}

function toPlain(raw: string): string {
  const uncoloured = raw
    .split('\x1b')
    .map((part, at) => (at === 0 ? part : withoutColourCode(part)))
    .join('');
  const text = uncoloured
    .replaceAll('\x1a', '')
    // Normalising is quadratic in a run of combining marks, so it takes a little at a time.
    .replace(/[^ -~]{1,64}/gu, (run) => run.normalize('NFKC'))
    .replace(SCRIPT_DIGITS, (digit) => {
      const code = digit.charCodeAt(0);
      return String(code - Math.max(...ZERO_DIGITS.filter((zero) => zero <= code)));
    });
  return LOOK_ALIKES.reduce((plain, [pattern, to]) => plain.replace(pattern, to), text);
}

function withoutColourCode(afterEscape: string): string {
  const code = /^\[[\d;]{0,24}m/.exec(afterEscape);
  return code ? afterEscape.slice(code[0].length) : `\x1b${afterEscape}`;
}

/** Drops what a reply or a chat's export puts before a line. A code fence becomes a bit of frame. */
function withoutQuoting(text: string): string {
  return text.replace(QUOTE_MARKS, '').replace(CHAT_STAMP, '').replace(CODE_FENCE, '+');
}
