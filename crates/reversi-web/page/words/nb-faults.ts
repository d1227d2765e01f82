// The messages of the readers, of the rules and of the address's checks, which come in English.

/** `{}` stands for a part, and `{0}` for the first of them. A message goes before those that it may hold. */
const MESSAGES: Record<string, string> = {
  "illegal move {} ({}): {}": "ulovlig trekk {0} ({1}): {2}",
  "move {} is illegal: {}": "trekk {0} er ulovlig: {1}",
  "move {} is {}, not a square from a1 to h8": "trekk {0} er {1}, ikke en rute fra a1 til h8",
  "expected {}, found {}": "ventet {0}, men fant {1}",
  "invalid JSON: {}": "ugyldig JSON: {0}",
  "{} is missing": "{0} mangler",

  "{} is occupied": "{0} er opptatt",
  "{} flips no discs": "{0} snur ingen brikker",
  "cannot pass while a move is available": "den som har et trekk, kan ikke melde pass",
  "the game is over": "partiet er slutt",
  "it is {}'s turn": "det er {0} sin tur",
  "the game assumes a mirrored board, or White moving first":
    "partiet forutsetter et speilvendt brett, eller at Hvit begynner",
  "{} has a score but is not a legal move": "{0} har en verdi, men er ikke et lovlig trekk",

  "this is neither text nor a WTHOR game file":
    "dette er verken tekst eller en WTHOR-fil med partier",
  "found a NUL byte, so this is not text": "fant en NUL-byte, så dette er ikke tekst",
  "this is not {} text; name its encoding, as with --encoding":
    "dette er ikke tekst i {0}; lagre filen som UTF-8",
  "found no game or position in a known format":
    "fant ikke noe parti eller noen stilling i et kjent format",
  "expected a position or a game; begin a comment with %":
    "ventet en stilling eller et parti; begynn en kommentar med %",
  "{} has squares in it, but is no game in a known format":
    "{0} inneholder ruter, men er ikke et parti i et kjent format",

  "the line is longer than {} MiB": "linjen er lengre enn {0} MiB",
  "the game is longer than {} MiB": "partiet er lengre enn {0} MiB",
  "brackets are nested more than {} deep": "mer enn {0} parenteser står inni hverandre",
  "variations are nested more than {} deep": "mer enn {0} varianter står inni hverandre",
  "the variation does not begin where a move of its line is played":
    "varianten begynner ikke ved noe trekk i linjen sin",
  "the variation has no move": "varianten har ingen trekk",

  "GM[1] is a Go game, not Reversi": "GM[1] er et go-parti, ikke Reversi",
  "without GM[2] or GM[Othello] this is a Go game, not Reversi":
    "uten GM[2] eller GM[Othello] er dette et go-parti, ikke Reversi",
  "the game is of type {}, not Reversi": "spillet er av typen {0}, ikke Reversi",
  "the board size is {}; only 8x8 is supported": "brettstørrelsen er {0}; bare 8 × 8 støttes",
  "games in which the fewest discs win are not supported":
    "partier der færrest brikker vinner, støttes ikke",
  "discs are set up after the first move, which is not supported":
    "det settes opp brikker etter første trekk, og det støttes ikke",
  "this WTHOR file holds {}, not games; open a .wtb file":
    "denne WTHOR-filen har {0}, ikke partier; åpne en .wtb-fil",

  "the field {} is empty": "feltet {0} er tomt",
  "{} stands outside the brackets of a game": "{0} står utenfor parentesene til et parti",
  "the board has {} squares, not 64": "brettet har {0} ruter, ikke 64",
  "the board has {} rows, not 8": "brettet har {0} rader, ikke 8",
  "{} holds {}, not X, O or -": "på {0} står {1}, ikke X, O eller -",
  "the board must be followed by a space and X or O, the side to move":
    "etter brettet må det stå et mellomrom og X eller O for den som er i trekket",
  "the score sheet lacks move {}": "noteringsskjemaet mangler trekk {0}",
  "the score sheet repeats move {}": "noteringsskjemaet gjentar trekk {0}",
  "these moves continue the position above; put them on the same line":
    "disse trekkene fortsetter stillingen over; sett dem på samme linje",
  "the diagram leaves squares blank; line it up under a to h, or write - on each of them":
    "diagrammet har blanke ruter; still det opp under a til h, eller skriv - på hver av dem",
  "another board follows on the line; give each a line of its own":
    "det følger et brett til på linjen; gi hvert sin egen linje",
  "expected one game or position, but another follows":
    "ventet ett parti eller én stilling, men det følger flere",
  "the header promises {} games ({} bytes) but the file ends at byte {}":
    "filhodet lover {0} partier ({1} byte), men filen slutter ved byte {2}",
  "the header promises {} games but the file goes on after them":
    "filhodet lover {0} partier, men filen fortsetter etter dem",

  "it has no known field": "den har ingen kjente felt",
  "the link is from another version": "lenken er fra en annen versjon",
  "unknown level": "ukjent nivå",
  "not a board string": "dette er ikke et brett",
  "the moves do not belong together": "trekkene hører ikke sammen",
  "Invalid {}: Expected {} but received {}": "ventet {1}, men fant {2}",
  "Invalid integer: Received {}": "ventet et heltall, men fant {0}",
};

/** What is missing or expected. */
const PARTS = new Map(
  Object.entries({
    black: "Svart",
    white: "Hvit",
    names: "navn",
    puzzles: "oppgaver",
    number: "et tall",
    moves: "trekk",
    "a move": "et trekk",
    "a point": "en rute",
    "a board string": "et brett",
    "a place within the line": "en plass i linjen",
    "a tag that its format can hold": "et felt som formatet kan ha",
    "a margin from -64 to 64": "en margin fra -64 til 64",
    "a key and its [value]": "en nøkkel med [verdi]",
    "a move and its score, such as A2:+38": "et trekk med verdi, som A2:+38",
    "a square or a row number": "en rute eller et radnummer",
    "a size, the squares and the side to move": "en størrelse, rutene og hvem som er i trekket",
    'a "transcript" or a "position" with "moves"': '"transcript", eller "position" med "moves",',
    "a FEN with p for Black, P for White, and b or w to move":
      "FEN med p for Svart, P for Hvit, og b eller w for den som er i trekket",
    "B or W to play": "B eller W for den som er i trekket",
    "X or O, the side to move": "X eller O for den som er i trekket",
    "X, O or - on every square": "X, O eller - på hver rute",
    "O for White or - for empty": "O for Hvit eller - for tom rute",
    "1, -1 or 0 as the winner": "1, -1 eller 0 som vinner",
    "discs in letters or in digits, not both":
      "brikker som bokstaver eller sifre, ikke begge deler",
    "the side to move": "hvem som er i trekket",
    "the side whose turn it is": "den som har tur",
    "the key before a value": "nøkkelen foran en verdi",
    "the board or the player of an entry": "brettet eller spilleren i en oppføring",
    'the "] that ends the tag': '"] på slutten av feltet',
    "the end of the board": "slutten av brettet",
    "the end of the game": "slutten av partiet",
    "the end of a comment or variation": "slutten av en kommentar eller variant",
    "the end of the JSON object": "slutten av JSON-objektet",
    "the end of the WTHOR header": "slutten av WTHOR-filhodet",
  }),
);

const patternOf = (english: string): RegExp =>
  new RegExp(`^${english.replace(/[.()[\]]/g, "\\$&").replaceAll("{}", "(.+?)")}$`);

/** The visitor's own text is in quotes, and so is like no message or part. */
const partOf = (text: string): string => PARTS.get(text) ?? translate(text) ?? text;

export function translate(message: string): string | undefined {
  for (const [english, norwegian] of Object.entries(MESSAGES)) {
    const parts = patternOf(english).exec(message)?.slice(1);
    if (parts) return norwegian.replace(/\{(\d)\}/g, (_, index) => partOf(parts[index] ?? ""));
  }
  return undefined;
}
