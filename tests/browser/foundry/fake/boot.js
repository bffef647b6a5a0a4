/** Starts the module that the service handed out, in the world that the test left in `scenario`. */

import { collections, create, load } from "./documents.js";
import { DialogV2, notify, renderMessage, rightClick } from "./interface.js";

const manifest = await (await fetch("modules/biggerfish/module.json")).json();
const listeners = [];
const registered = new Map();
const on = (hook, listener) => listeners.push({ hook, listener });

load(sessionStorage.world ? JSON.parse(sessionStorage.world) : scenario.world);
sessionStorage.client ??= JSON.stringify(scenario.client);
const gms = collections.User.contents.filter((user) => user.isGM);

const settings = {
  menus: [],
  register: (scope, key, config) => registered.set(key, config),
  registerMenu: (scope, key, config) => settings.menus.push(config),
  get(scope, key) {
    const { scope: kept, default: unset } = registered.get(key);
    return (
      (kept === "client" ? JSON.parse(sessionStorage.client)[key] : collections.Setting.get(key)?.value) ??
      unset
    );
  },
  async set(scope, key, value) {
    if (registered.get(key).scope === "world") return create("Setting", { id: key, value });
    sessionStorage.client = JSON.stringify({ ...JSON.parse(sessionStorage.client), [key]: value });
  },
};

Object.assign(globalThis, {
  Hooks: {
    on,
    once: on,
    callAll: (hook, ...given) =>
      listeners.filter((one) => one.hook === hook).map((one) => one.listener(...given)),
  },
  game: {
    release: { generation: scenario.version },
    world: { id: "world" },
    modules: new Map([[manifest.id, manifest]]),
    settings,
    user: collections.User.get(scenario.user),
    users: Object.assign(collections.User, { activeGM: gms.find((user) => user.active) }),
    actors: collections.Actor,
    scenes: collections.Scene,
    tables: collections.RollTable,
    combats: collections.Combat,
    messages: collections.ChatMessage,
    macros: collections.Macro,
  },
  canvas: { scene: collections.Scene.contents[0], tokens: { controlled: [] } },
  ui: { notifications: { info: notify, error: notify } },
  foundry: { applications: { api: { DialogV2, ApplicationV2: class {} } } },
  ChatMessage: {
    create: (data) => create("ChatMessage", { ...data, authorId: game.user.id }),
    getWhisperRecipients: () => gms,
  },
  Macro: { create: (data) => create("Macro", data) },
  Roll: class {
    constructor(formula) {
      this.formula = formula;
    }
    async evaluate() {
      return Object.assign(this, { total: fake.dice.shift() });
    }
  },
  fromUuid: async (uuid) => collections.Actor.contents.find((actor) => actor.uuid === uuid) ?? null,
  fake: { collections, create, rightClick, dice: [] },
});

on("createChatMessage", renderMessage);
on("updateChatMessage", renderMessage);
for (const path of manifest.esmodules) await import(`./modules/biggerfish/${path}`);
Hooks.callAll("init");
game.messages.contents.forEach(renderMessage);
Hooks.callAll("ready");
fake.ready = true;
