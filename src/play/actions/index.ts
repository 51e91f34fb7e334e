// What a user can do, from any client.
export * from "./attack.js";
export * from "./card.js";
export * from "./patient.js";
export * from "./time.js";
