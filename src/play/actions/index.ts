// What a user can do, from any client. Most actions send a request, which a handler checks again on the writer.
export * from "./attack.js";
export * from "./card.js";
export * from "./patient.js";
export * from "./time.js";
