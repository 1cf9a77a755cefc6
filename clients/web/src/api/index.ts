// All that the rest of the client needs to talk to the server.
export { Api, type RequestOf, type ResponseOf } from "./api";
export { ApiError, hasCode, messageOf, tolerate } from "./errors";
export { delay, secondsOf } from "./time";
export * from "../generated/troupe/v1/community_pb";
export * from "../generated/troupe/v1/event_pb";
export * from "../generated/troupe/v1/explanation_pb";
export * from "../generated/troupe/v1/inspection_pb";
export * from "../generated/troupe/v1/scene_pb";
export * from "../generated/troupe/v1/stand_in_pb";
