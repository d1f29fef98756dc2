// The messages on the socket, as JSON. `src/web/protocol.rs` and `screen.rs` are their other half.
// The page knows no rule and no sentence: it shows a screen, and hands back what the screen offered.

export type Colour = "white" | "black";
/** Such as "e3". */
export type Square = string;
/** A path on this site, perhaps with a fragment. The page never looks inside one. */
export type Route = string;
/** What a button or a move means. The page sends it back as it came. */
export type Action = unknown;

export type ClientMessage =
  /** The first message. `route` is the address as the page was opened, or that of its last screen. */
  | { type: "hello"; route: Route; signIn: string | null; languages: string[] }
  | { type: "open"; route: Route }
  | {
      type: "act";
      id: number;
      action: Action;
      /** A move's start and landing squares, legal or not. A typed move goes in `fields.move`. */
      squares?: Square[];
      /** The values of a form, by name. */
      fields?: Record<string, string>;
      /** For a move: the milliseconds since its screen arrived. A premove has 0. */
      thought?: number;
    }
  /** A piece of the JSON of a message that is too large to be sent whole. Each but the last gets a pong. */
  | { type: "part"; text: string; isLast: boolean }
  /** While the page is out of sight, its player is pinged in the chat again. */
  | { type: "visible"; visible: boolean }
  | { type: "ping" };

export type ServerMessage =
  /** It comes before the first screen, and again when the visitor or their language changes. */
  | { type: "welcome"; language: string; words: Words; menu: Link[] }
  /** To be kept on this device, and sent with every hello. Null deletes it. */
  | { type: "signIn"; token: string | null }
  | { type: "screen"; screen: Screen }
  /** Answers an act, after any screen that came of it. */
  | { type: "done"; id: number; refusal: RichText | null }
  | { type: "pong" };

/** The page's own few words. */
export interface Words {
  board: string;
  moves: string;
  menu: string;
  typeMove: string;
  play: string;
  flip: string;
  mute: string;
  unmute: string;
  theme: string;
  first: string;
  previous: string;
  next: string;
  last: string;
  cancel: string;
  copy: string;
  copied: string;
  /** The limit follows it. */
  tooLong: string;
  /** About a file. The limit in KiB follows it. */
  tooLarge: string;
  unreadable: string;
  reconnecting: string;
  empty: string;
  erase: string;
  selected: string;
  target: string;
  premove: string;
  /** By the letters of `Board.pieces`. */
  pieces: Record<"w" | "W" | "b" | "B", string>;
}

/** Always to be shown as text, never as markup. A line ends with "\n". */
export type RichText = (
  | string
  | { strong: RichText }
  | { code: string }
  /** Something that a person wrote, which may run right to left. */
  | { quoted: string }
  /** Milliseconds since 1970, to be shown relative to now. */
  | { time: number }
)[];

export interface Screen {
  /** For the address bar. */
  route: Route;
  title: string;
  board?: Board;
  /** Beside the board, under it on a phone, or alone. */
  panel: Block[];
}

export interface Board {
  /** The same for all screens of one game, puzzle or analysis. When it changes, nothing is animated. */
  key: string;
  fen: string;
  /** a1, b1 … h8: "." is empty, "w" and "b" are men, "W" and "B" kings. */
  pieces: string;
  bottom: Colour;
  /** The number of plies that led here. */
  ply: number;
  /** The last few of those, the latest last. The page animates the ones that it has not shown yet. */
  recent: Move[];
  /** What a screen reader is told when this board arrives. */
  announcement: string;
  /** Set while the visitor may move. */
  turn?: { colour: Colour; legal: Move[]; action: Action };
  /** Set while they wait. `likely` only shows targets: any piece of theirs may be premoved anywhere. */
  premove?: { colour: Colour; likely: Move[] };
  /** Set in the editor, whose form sends the edited `pieces` along as `fields.pieces`. */
  isEditable?: true;
  seats?: Record<Colour, Seat>;
  arrows?: { squares: Square[]; kind: "good" | "other" | "bad" }[];
  marks?: { square: Square; kind: "selected" | "target" | "wrong" }[];
  /** White's share of the engine's gauge, from 0 to 1. */
  gauge?: number;
  /** A sound for something other than a move. It is played once, when it first appears. */
  cue?: "end" | "right" | "wrong" | "offer";
}

export interface Move {
  /** Its start and every landing square. */
  squares: Square[];
  /** One for each jump. */
  victims: Square[];
  crowns: boolean;
}

export interface Seat {
  name: string;
  isToMove: boolean;
  /** Milliseconds left as of this screen. The mover's clock starts `startsIn` after it arrives. */
  clock?: { left: number; startsIn: number | null };
}

export interface Link {
  label: string;
  route: Route;
}

export type Button = { label: string; style: "plain" | "primary" | "accept" | "danger" } & (
  | { route: Route }
  /** With `question`, the page asks first, and offers this button again beside a grey Cancel. */
  | { action: Action; question?: RichText }
);

export interface Field {
  name: string;
  label: string;
  value: string;
  /** Without choices it is text. */
  choices?: { value: string; label: string }[];
  /** In characters. Above 200 it has several lines. */
  maxLength?: number;
  /** With it the field takes a file, and its value is that file in Base64. */
  maxBytes?: number;
  /** What is typed and not yet saved stays with this, while the field shows another subject. */
  subject?: string;
}

export type Block =
  | { type: "heading"; text: string }
  /** A "status" says how things stand. It is the one block that is always in sight beside a board. */
  | { type: "text"; text: RichText; tone: "plain" | "status" | "quiet" | "good" | "bad" }
  | { type: "buttons"; buttons: Button[] }
  /** Each with a small board, if it has `pieces`. */
  | { type: "list"; items: (Link & { detail: RichText; isUrgent: boolean; pieces?: string; bottom?: Colour })[] }
  /** The explorer's moves. `results` are White's wins, draws and losses, and `description` has all of it in words. */
  | { type: "openings"; moves: (Link & { score: string | null; results: number[]; description: string })[] }
  | { type: "table"; columns: string[]; rows: string[][] }
  | { type: "form"; fields: Field[]; submit: Button }
  /** An address to pass on, or any other text to copy. */
  | { type: "share"; label: string; url: string }
  /**
   * A line of play. The position after n plies is at `${base}/${n}`, and the board is at `ply`. Stepping
   * through it replaces the browser's history entry. `marks` holds signs such as "?!" by index, and `noted`
   * the indexes of the moves that a comment or a variation follows.
   */
  | { type: "moves"; moves: string[]; blackBegins: boolean; base: Route; ply: number; marks?: Record<number, string>; noted?: number[] }
  /** White's share after each ply, from 0 to 1. A point leads where its move in the "moves" block does. */
  | { type: "graph"; label: string; values: number[] };
