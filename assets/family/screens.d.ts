// What the table sends. spades_desktop/family/screens.py explains the fields.

export interface Player {
  seat: number; place: string; name: string; portrait: string; tone: string; status: string;
  bot: boolean; away: boolean; lit: boolean; dealer: boolean; nil: boolean;
  taken: number; owed: number | null; spoken: string;
}
export interface Card {
  code: string; face: string; suit: string; refusal: string; received: boolean;
}
export interface Played { place: string; card: Card; tone: string; tag: string; player: string }
export interface Choice {
  move: string; label: string; confirm: string; meaning: string; warns: boolean;
}
export interface Score {
  name: string; tone: string; points: string; tricks: string; bags: string; spoken: string;
}
export interface Line { caption: string; value: string }
export interface SideSheet {
  score: Score; before: string; players: Player[]; lines: Line[]; total: Line;
}
export interface Portrait { id: string; name: string; taken: boolean }
export interface Offer { seat: number; label: string }
export interface Menu { last_trick: Played[]; scores: string[][]; rules: string[] }

export interface Welcome { type: "welcome"; secret: string }
export interface Refused { type: "refused"; words: string }
export interface Notice {
  type: "notice"; title: string; detail: string; number: string; reclaims: Offer[];
}
export interface Joining {
  type: "joining"; title: string; portraits: Portrait[]; players: Player[]; offers: Offer[];
  reclaims: Offer[]; you: Player | null; longest_name: number;
}
export interface Playing {
  type: "playing"; at: string; title: string; note: string; scores: Score[]; players: Player[];
  trick: Played[]; slot: Line | null; moment: Line | null; news: string;
  lead: string; prompt: string; detail: string; asked: boolean; hand: Card[]; face_down: number;
  look: Choice | null; choices: Choice[]; to_pass: number; standing_in: boolean; menu: Menu;
}
export interface Sheet {
  type: "sheet"; at: string; title: string; detail: string; tone: string; winners: Player[];
  sides: SideSheet[]; review: Line | null; waiting: string; players: Player[]; onward: string;
  ready: boolean; menu: Menu;
}

export type Screen = Notice | Joining | Playing | Sheet;
export type Message = Screen | Welcome | Refused;
