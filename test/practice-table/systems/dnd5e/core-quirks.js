// What dnd5e does to core's own documents, whoever makes them.
import { isV6 } from "./config.js";

Hooks.once("i18nInit", () => {
  if (!isV6()) return;
  // 6.0 takes an effect for a condition when a status has its `_id`, and two missing ids are equal. Such an effect
  // without statuses throws. Source: `ActiveEffect5e#_initializeSource`, as quoted in dnd5e's issue 7449.
  CONFIG.ActiveEffect.documentClass = class extends CONFIG.ActiveEffect.documentClass {
    constructor(data = {}, options = {}) {
      const isStatus = ({ _id }) => _id === (data._id ?? undefined);
      const retyped =
        !options.stored && data.type !== "condition" && Object.values(CONFIG.statusEffects).some(isStatus);
      super(retyped ? { ...data, type: "condition", "system.type": data.statuses[0] } : data, options);
    }
  };
});

// Every message gets this class, which style.css goes by. Source: `_enrichChatCard` in module/documents/chat-message.mjs.
Hooks.on("renderChatMessageHTML", (_message, element) => element.classList.add("dnd5e2"));
