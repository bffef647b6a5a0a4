/** Foundry's documents. A change is applied in every tab of the world, and fires its hook in each. */

const tabs = new BroadcastChannel("world");
const randomId = () => crypto.randomUUID().replaceAll("-", "").slice(0, 16);

class Collection extends Map {
  get contents() {
    return [...this.values()];
  }
  [Symbol.iterator]() {
    return this.values();
  }
  some(test) {
    return this.contents.some(test);
  }
  getName(name) {
    return this.contents.find((one) => one.name === name);
  }
}

export const collections = Object.fromEntries(
  [
    "User",
    "Actor",
    "Scene",
    "RollTable",
    "Combat",
    "Combatant",
    "ActiveEffect",
    "ChatMessage",
    "Macro",
    "Setting",
  ].map((kind) => [kind, new Collection()]),
);

class Document {
  flags = {};
  _stats = {};
  get uuid() {
    return `${this.kind}.${this.id}`;
  }
  getFlag(scope, key) {
    return this.flags[scope]?.[key];
  }
  setFlag(scope, key, value) {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  unsetFlag(scope, key) {
    return this.setFlag(scope, key, undefined);
  }
  update(changes) {
    return publish("update", this.kind, { ...changes, id: this.id });
  }
  delete() {
    return publish("delete", this.kind, { id: this.id });
  }
}

const classes = {
  User: class extends Document {
    get isSelf() {
      return this === game.user;
    }
  },
  ChatMessage: class extends Document {
    get author() {
      return collections.User.get(this.authorId);
    }
  },
  Combat: class extends Document {
    get combatants() {
      return collections.Combatant.contents.filter((one) => one.combatId === this.id);
    }
  },
  Combatant: class extends Document {
    get actor() {
      return collections.Actor.get(this.actorId);
    }
    get parent() {
      return collections.Combat.get(this.combatId);
    }
    get isDefeated() {
      return Boolean(this.defeated) || collections.ActiveEffect.some((one) => one.combatantId === this.id);
    }
  },
  RollTable: class extends Document {
    toObject() {
      return structuredClone({ ...this });
    }
    createEmbeddedDocuments(_, results) {
      const wording = game.release.generation > 12 ? "description" : "text";
      if (!results.every((result) => wording in result)) throw new Error("Another version's results");
      return this.update({
        results: [...this.results, ...results.map((one) => ({ ...one, _id: randomId() }))],
      });
    }
    deleteEmbeddedDocuments(_, ids) {
      return this.update({ results: this.results.filter((result) => !ids.includes(result._id)) });
    }
  },
};

export const create = (kind, data) => publish("create", kind, { id: randomId(), ...data });

export function load(world) {
  for (const [kind, all] of Object.entries(world)) all.forEach((data) => add(kind, data));
}

function add(kind, data) {
  const document = Object.assign(new (classes[kind] ?? Document)(), data, { kind });
  collections[kind].set(document.id, document);
  return document;
}

async function publish(verb, kind, data) {
  await new Promise((resolve) => setTimeout(resolve));
  const change = { verb, kind, data, userId: game.user.id };
  tabs.postMessage(change);
  return apply(change);
}

function apply({ verb, kind, data, userId }) {
  const document = verb === "create" ? add(kind, data) : collections[kind].get(data.id);
  if (verb === "delete") collections[kind].delete(data.id);
  if (verb === "update") {
    const biggerfish = { ...document.flags.biggerfish, ...data.flags?.biggerfish };
    Object.assign(document, data, { flags: { biggerfish } });
  }
  const world = Object.entries(collections).map(([name, all]) => [name, all.contents]);
  sessionStorage.world = JSON.stringify(Object.fromEntries(world));
  Hooks.callAll(verb + kind, document, ...(verb === "update" ? [data] : []), {}, userId);
  return document;
}

tabs.onmessage = ({ data }) => apply(data);
