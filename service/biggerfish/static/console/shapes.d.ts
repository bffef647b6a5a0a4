/** The parts of the API's answers that the console reads. openapi.yaml has the rest. */

export type Role = "prey" | "predator" | "event" | "rivals" | "vacant";

export interface Named {
  id: string;
  name: string;
}

export interface Creature {
  name: string | null;
  number?: string | null;
  role?: Role | null;
}

export interface Place {
  low: number;
  high: number;
  name: string | null;
  role: Role;
  defenses: string[];
}

export interface Entry extends Place {
  number: string | null;
  singular: boolean;
  protected: boolean;
  preys_on: string[];
  competes_with: string[];
  aliases: string[];
  companions: Creature[];
  text: string | null;
  niche: { former: string; reshuffled: boolean } | null;
  inferred: ("role" | "number" | "singular" | "preys_on" | "competes_with")[];
  odds: number;
  extinction_odds: number;
}

export interface Table extends Named {
  dice: string;
  extinction_die: string;
  revision: number;
  habitat: string | null;
  neighbours: string[];
  candidates: Creature[];
  extinct: string[];
  entries: Entry[];
  warnings: string[];
}

/** A row being edited. The service infers whatever is left out or null. */
export type Row = { [Field in keyof Entry]?: Entry[Field] | null } & { low: number; high: number };
export type DraftTable = Omit<Table, "entries" | "id"> & { id?: string; entries: Row[] };

export interface Happening {
  event: number;
  kind: string;
  at: string;
  summary: string;
  undone: boolean;
}

export interface Standing extends Happening {
  entries: Place[];
}

export interface JournalEvent extends Happening {
  by: string;
  /** The answer that the call was given, whose shape depends on `kind`. */
  data: any;
}

export interface Succession {
  table: string;
  moves: { name: string; from: number; to: number; reason: "predator" | "competitor" | "prey" }[];
  newcomer: { name: string; low: number } | null;
  alternatives: string[];
}

export interface Kill extends Succession {
  creature: string;
  count: number;
  outcome: "eliminated" | "defensive" | "unchanged" | "already_checked" | "unlisted";
  roll: number | null;
  suggestions: string[];
  dungeon: string | null;
  room: string | null;
}

export interface Dungeon extends Named {
  table: string | null;
  tables_by_level: Record<string, string>;
  trips: number;
  keyed: boolean;
  rival_modifier: number;
  party_room: string | null;
}

export interface Outlook {
  trips: number;
  rival_modifier: number;
  rival_odds: Record<string, number>;
}

export interface Group {
  name: string;
  count: number;
}

export interface Room {
  key: string;
  name: string;
  notes: string;
  level: number;
  table: string | null;
  exits: string[];
  explored: boolean;
  state: "unexplored" | "occupied" | "cleared";
  due: "restock" | "rival_check" | null;
  restock: boolean;
  trap: string | null;
  monsters: Group[];
  treasure: { description: string; concealed: boolean }[];
  signs: { text: string; trip: number }[];
  rival: string | null;
  rival_in_combat: boolean;
  in_book: boolean;
  book_monsters: "halved" | "slain" | null;
}

/** A restock or a rival check. */
export interface RoomRoll {
  room: string;
  roll: number;
  total?: number;
  result: string;
  note?: string | null;
  summary: string;
}

export interface PrepSheet {
  trips: number;
  rival_modifier: number;
  restocks: RoomRoll[];
  rival_checks: RoomRoll[];
  changes: Happening[];
}

export interface Member {
  name: string;
  class: string;
  level: number;
}

export interface Party extends Named {
  members: Member[];
  alignment: string;
  attitude: string;
  active: boolean;
  notes: string;
  haul: string[];
  losses: number;
  fallen: Member[];
  meetings: {
    event: number;
    dungeon: string | null;
    room: string | null;
    table: string | null;
    note: string;
  }[];
}

export interface Band {
  low: number;
  high: number;
  monster: boolean;
  treasure_in_6: number;
  concealed: boolean;
  note: string | null;
}

export interface HouseRules {
  reshuffle: "at_once" | "between_games";
  rival_step: number;
  rival_cap: number | null;
  rival_kills_count: boolean;
  restock_table: { die: string; bands: Band[] };
}

export interface CampaignSheet extends Named {
  revision: number;
  house_rules: HouseRules;
  current_table: string | null;
  current_dungeon: string | null;
}

export interface Token {
  id: string;
  role: string;
  label: string;
  created: string;
}
