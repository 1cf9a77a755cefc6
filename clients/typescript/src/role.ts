// A handle on a role that a player or a program holds.
import { actOf, type ActInit } from "./acts.js";
import type { Client } from "./client.js";
import type { CommunityHandle } from "./community.js";
import { hasCode } from "./errors.js";
import type { Auction, Event, Move, SayResponse } from "./generated/index.js";
import type { CallOptions, RequestOf, WatchOptions } from "./methods.js";

const largestPage = 1000;

export interface Offer {
  act: ActInit;
  /** How much she wants to: above 0, and 1 at most. A mind bids about 0.9 for an owed reply. */
  urge: number;
  /** Her own words for the act. By default the story has the words. */
  line?: string;
}

export class RoleHandle {
  /** The resource name, for `Client.call`. */
  readonly name: string;
  readonly #client: Client;
  readonly #beforeJoining: bigint;

  /**
   * @param role Her name in the story.
   * @param beforeJoining The sequence number after which her watches start.
   */
  constructor(
    client: Client,
    readonly community: CommunityHandle,
    readonly role: string,
    beforeJoining: bigint,
  ) {
    this.name = `${community.name}/agents/${role}`;
    this.#client = client;
    this.#beforeJoining = beforeJoining;
  }

  /** Gives a typed line. One that is not understood is answered in character, and is no error. */
  say(text: string, options?: CallOptions): Promise<SayResponse> {
    return this.#client.call("say", { name: this.name, text }, options);
  }

  /** Asks for the turn. The act is played when the next auction closes. */
  async act(act: ActInit, options?: CallOptions): Promise<void> {
    await this.#client.call("act", { name: this.name, act: actOf(act) }, options);
  }

  /** All that she can do now, with the replies that she owes first. */
  async moves(options?: CallOptions): Promise<Move[]> {
    const moves: Move[] = [];
    let pageToken = "";
    do {
      const request = { parent: this.name, pageSize: largestPage, pageToken };
      const page = await this.#client.call("listMoves", request, options);
      moves.push(...page.moves);
      pageToken = page.nextPageToken;
    } while (pageToken);
    return moves;
  }

  /** Yields what she may know, from the `join` that gave this handle or else from the start. */
  watch(options: { afterSequence?: bigint } & WatchOptions = {}): AsyncGenerator<Event, void> {
    const { signal, afterSequence = this.#beforeJoining } = options;
    return this.community.watch({ role: this.role, afterSequence, signal });
  }

  /** Answers an auction, as a program. Gives false if that has closed, which is routine. */
  bid(auction: Pick<Auction, "id">, offer: Offer, options?: CallOptions): Promise<boolean> {
    const { act, urge, line } = offer;
    const request = { name: this.name, auctionId: auction.id, act: actOf(act), urge, line };
    return this.#answer(request, options);
  }

  /** Lets an auction go on without her, as a program. Gives false if it has closed. */
  pass(auction: Pick<Auction, "id">, options?: CallOptions): Promise<boolean> {
    return this.#answer({ name: this.name, auctionId: auction.id }, options);
  }

  /** Hands the role back to its mind, or to its stand-in. */
  async leave(options?: CallOptions): Promise<void> {
    await this.#client.call("leave", { name: this.name }, options);
  }

  async #answer(request: RequestOf<"placeBid">, options?: CallOptions): Promise<boolean> {
    try {
      await this.#client.call("placeBid", request, options);
      return true;
    } catch (error) {
      const late = hasCode(error, "failed_precondition") && error.message.startsWith("auction_id:");
      if (late) return false;
      throw error;
    }
  }
}
