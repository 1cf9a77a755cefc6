// The library's public API.
export type { ActInit } from "./acts.js";
export { Client, type ClientOptions } from "./client.js";
export type { CommunityHandle, CommunityOptions, ReportOptions, StoryFiles } from "./community.js";
export { hasCode, TroupeError, type Code } from "./errors.js";
export * from "./generated/index.js";
export type { CallOptions, MethodName, RequestOf, ResponseOf, WatchOptions } from "./methods.js";
export type { Offer, RoleHandle } from "./role.js";
export { secondsOf } from "./time.js";

// These come from the same version of the runtime as the messages.
export { create, fromJson, toJson } from "@bufbuild/protobuf";
