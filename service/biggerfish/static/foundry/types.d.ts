import type { Connection } from "./settings.js";
import type { Place } from "../shared/tabletop.js";

declare global {
  interface SettingConfig {
    "biggerfish.connections": Record<string, Connection>;
    "biggerfish.campaign": string;
    "biggerfish.ownDice": boolean;
    "biggerfish.askAfterCombat": boolean;
  }

  // Records are kept as JSON text, since Foundry merges an object into the one it replaces.
  interface FlagConfig {
    ChatMessage: { biggerfish: { card: string } };
    Combatant: { biggerfish: { reported: boolean } };
    RollTable: { biggerfish: { link: string } };
    Scene: { biggerfish: Place };
    User: { biggerfish: { connected: boolean } };
  }

  interface AssumeHookRan {
    ready: never;
  }
}
