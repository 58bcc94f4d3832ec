// Code generated from openapi/openapi.yaml by `go generate ./openapi`. DO NOT EDIT.

import type * as api from "./api.gen.js";
import type { TypedCommand, TypedEvent, UnknownCommand, UnknownEvent } from "./typed.js";
import { reader } from "./typed.js";

export type PerrengueEvent =
  | TypedEvent<"created", api.CreatedEvent>
  | TypedEvent<"joined", api.JoinedEvent>
  | TypedEvent<"entropy_added", api.EntropyAddedEvent>
  | TypedEvent<"first_move_made", api.FirstMoveMadeEvent>
  | TypedEvent<"left", api.LeftEvent>
  | TypedEvent<"seat_changed", api.SeatChangedEvent>
  | TypedEvent<"host_changed", api.HostChangedEvent>
  | TypedEvent<"started", api.StartedEvent>
  | TypedEvent<"cancelled", api.CancelledEvent>
  | TypedEvent<"shuffled", api.ShuffledEvent>
  | TypedEvent<"resigned", api.ResignedEvent>
  | TypedEvent<"reacted", api.ReactedEvent>
  | TypedEvent<"nudged", api.NudgedEvent>
  | TypedEvent<"reminded", api.RemindedEvent>
  | TypedEvent<"timed_out", api.TimedOutEvent>
  | TypedEvent<"went_away", api.WentAwayEvent>
  | TypedEvent<"returned", api.ReturnedEvent>
  | TypedEvent<"forked", api.ForkedEvent>
  | TypedEvent<"finished", api.FinishedEvent>
  | TypedEvent<"time_added", api.TimeAddedEvent>
  | TypedEvent<"result_voided", api.ResultVoidedEvent>
  | TypedEvent<"table_set", api.PerrengueTableSetEvent>
  | TypedEvent<"round_started", api.PerrengueRoundStartedEvent>
  | TypedEvent<"items_revealed", api.PerrengueItemsRevealedEvent>
  | TypedEvent<"telling_started", api.PerrengueTellingStartedEvent>
  | TypedEvent<"story_cards_drawn", api.PerrengueStoryCardsDrawnEvent>
  | TypedEvent<"floor_given", api.PerrengueFloorGivenEvent>
  | TypedEvent<"told", api.PerrengueToldEvent>
  | TypedEvent<"skipped", api.PerrengueSkippedEvent>
  | TypedEvent<"card_shown", api.PerrengueCardShownEvent>
  | TypedEvent<"suggested", api.PerrengueSuggestedEvent>
  | TypedEvent<"cat_told", api.PerrengueCatToldEvent>
  | TypedEvent<"closing_started", api.PerrengueClosingStartedEvent>
  | TypedEvent<"added", api.PerrengueAddedEvent>
  | TypedEvent<"awaiting", api.PerrengueAwaitingEvent>
  | TypedEvent<"readied", api.PerrengueReadiedEvent>
  | TypedEvent<"card_played", api.PerrengueCardPlayedEvent>
  | TypedEvent<"card_turned_up", api.PerrengueCardTurnedUpEvent>
  | TypedEvent<"story_card_swapped", api.PerrengueStoryCardSwappedEvent>
  | TypedEvent<"item_added", api.PerrengueItemAddedEvent>
  | TypedEvent<"item_replaced", api.PerrengueItemReplacedEvent>
  | TypedEvent<"voting_started", api.PerrengueVotingStartedEvent>
  | TypedEvent<"voted", api.PerrengueVotedEvent>
  | TypedEvent<"abstained", api.PerrengueAbstainedEvent>
  | TypedEvent<"vote_closed", api.PerrengueVoteClosedEvent>
  | TypedEvent<"retelling_started", api.PerrengueRetellingStartedEvent>
  | TypedEvent<"round_ended", api.PerrengueRoundEndedEvent>
  | TypedEvent<"gift_owed", api.PerrengueGiftOwedEvent>
  | TypedEvent<"card_given", api.PerrengueCardGivenEvent>
  | TypedEvent<"cards_brought_back", api.PerrengueCardsBroughtBackEvent>
  | TypedEvent<"reaction_withheld", api.ReactionWithheldEvent>
  | TypedEvent<"time_given", api.TimeGivenEvent>
  | TypedEvent<"vacation_changed", api.VacationChangedEvent>
  | TypedEvent<"deadline_moved", api.DeadlineMovedEvent>
  | TypedEvent<"watch_opened", api.WatchOpenedEvent>
  | TypedEvent<"watch_closed", api.WatchClosedEvent>
;
export const asPerrengueEvent = reader<api.Event, PerrengueEvent | UnknownEvent>(["created", "joined", "entropy_added", "first_move_made", "left", "seat_changed", "host_changed", "started", "cancelled", "shuffled", "resigned", "reacted", "nudged", "reminded", "timed_out", "went_away", "returned", "forked", "finished", "time_added", "result_voided", "table_set", "round_started", "items_revealed", "telling_started", "story_cards_drawn", "floor_given", "told", "skipped", "card_shown", "suggested", "cat_told", "closing_started", "added", "awaiting", "readied", "card_played", "card_turned_up", "story_card_swapped", "item_added", "item_replaced", "voting_started", "voted", "abstained", "vote_closed", "retelling_started", "round_ended", "gift_owed", "card_given", "cards_brought_back", "reaction_withheld", "time_given", "vacation_changed", "deadline_moved", "watch_opened", "watch_closed"]);

export type PerrengueCommand =
  | TypedCommand<"resign", api.ResignCommand>
  | TypedCommand<"react", api.ReactCommand>
  | TypedCommand<"nudge", api.NudgeCommand>
  | TypedCommand<"resume", api.ResumeCommand>
  | TypedCommand<"leave", api.LeaveCommand>
  | TypedCommand<"start", api.StartCommand>
  | TypedCommand<"take_seat", api.TakeSeatCommand>
  | TypedCommand<"add_bot", api.AddBotCommand>
  | TypedCommand<"cancel", api.CancelCommand>
  | TypedCommand<"tell", api.PerrengueTellCommand>
  | TypedCommand<"vote", api.PerrengueVoteCommand>
  | TypedCommand<"gift", api.PerrengueGiftCommand>
  | TypedCommand<"play_card", api.PerrenguePlayCardCommand>
  | TypedCommand<"ready", api.PerrengueReadyCommand>
  | TypedCommand<"add", api.PerrengueAddCommand>
  | TypedCommand<"skip", api.PerrengueSkipCommand>
  | TypedCommand<"show_card", api.PerrengueShowCardCommand>
  | TypedCommand<"suggest", api.PerrengueSuggestCommand>
  | TypedCommand<"bring_back", api.PerrengueBringBackCommand>
  | TypedCommand<"give_time", api.GiveTimeCommand>
;
export const asPerrengueCommand = reader<api.Command, PerrengueCommand | UnknownCommand>(["resign", "react", "nudge", "resume", "leave", "start", "take_seat", "add_bot", "cancel", "tell", "vote", "gift", "play_card", "ready", "add", "skip", "show_card", "suggest", "bring_back", "give_time"]);

export type PestenEvent =
  | TypedEvent<"created", api.CreatedEvent>
  | TypedEvent<"joined", api.JoinedEvent>
  | TypedEvent<"entropy_added", api.EntropyAddedEvent>
  | TypedEvent<"first_move_made", api.FirstMoveMadeEvent>
  | TypedEvent<"left", api.LeftEvent>
  | TypedEvent<"seat_changed", api.SeatChangedEvent>
  | TypedEvent<"host_changed", api.HostChangedEvent>
  | TypedEvent<"started", api.StartedEvent>
  | TypedEvent<"cancelled", api.CancelledEvent>
  | TypedEvent<"shuffled", api.ShuffledEvent>
  | TypedEvent<"resigned", api.ResignedEvent>
  | TypedEvent<"reacted", api.ReactedEvent>
  | TypedEvent<"nudged", api.NudgedEvent>
  | TypedEvent<"reminded", api.RemindedEvent>
  | TypedEvent<"timed_out", api.TimedOutEvent>
  | TypedEvent<"went_away", api.WentAwayEvent>
  | TypedEvent<"returned", api.ReturnedEvent>
  | TypedEvent<"forked", api.ForkedEvent>
  | TypedEvent<"finished", api.FinishedEvent>
  | TypedEvent<"time_added", api.TimeAddedEvent>
  | TypedEvent<"result_voided", api.ResultVoidedEvent>
  | TypedEvent<"dealt", api.PestenDealtEvent>
  | TypedEvent<"played", api.PestenPlayedEvent>
  | TypedEvent<"drew", api.PestenDrewEvent>
  | TypedEvent<"passed", api.PestenPassedEvent>
  | TypedEvent<"called", api.PestenCalledEvent>
  | TypedEvent<"picked", api.PestenPickedEvent>
  | TypedEvent<"exchanged", api.PestenExchangedEvent>
  | TypedEvent<"sat_out", api.PestenSatOutEvent>
  | TypedEvent<"challenged", api.PestenChallengedEvent>
  | TypedEvent<"hands_moved", api.PestenHandsMovedEvent>
  | TypedEvent<"revealed", api.PestenRevealedEvent>
  | TypedEvent<"withdrew", api.PestenWithdrewEvent>
  | TypedEvent<"round_ended", api.PestenRoundEndedEvent>
  | TypedEvent<"reaction_withheld", api.ReactionWithheldEvent>
  | TypedEvent<"time_given", api.TimeGivenEvent>
  | TypedEvent<"vacation_changed", api.VacationChangedEvent>
  | TypedEvent<"deadline_moved", api.DeadlineMovedEvent>
  | TypedEvent<"watch_opened", api.WatchOpenedEvent>
  | TypedEvent<"watch_closed", api.WatchClosedEvent>
;
export const asPestenEvent = reader<api.Event, PestenEvent | UnknownEvent>(["created", "joined", "entropy_added", "first_move_made", "left", "seat_changed", "host_changed", "started", "cancelled", "shuffled", "resigned", "reacted", "nudged", "reminded", "timed_out", "went_away", "returned", "forked", "finished", "time_added", "result_voided", "dealt", "played", "drew", "passed", "called", "picked", "exchanged", "sat_out", "challenged", "hands_moved", "revealed", "withdrew", "round_ended", "reaction_withheld", "time_given", "vacation_changed", "deadline_moved", "watch_opened", "watch_closed"]);

export type PestenCommand =
  | TypedCommand<"resign", api.ResignCommand>
  | TypedCommand<"react", api.ReactCommand>
  | TypedCommand<"nudge", api.NudgeCommand>
  | TypedCommand<"resume", api.ResumeCommand>
  | TypedCommand<"leave", api.LeaveCommand>
  | TypedCommand<"start", api.StartCommand>
  | TypedCommand<"take_seat", api.TakeSeatCommand>
  | TypedCommand<"add_bot", api.AddBotCommand>
  | TypedCommand<"cancel", api.CancelCommand>
  | TypedCommand<"play", api.PestenPlayCommand>
  | TypedCommand<"draw", api.PestenDrawCommand>
  | TypedCommand<"pass", api.PestenPassCommand>
  | TypedCommand<"give", api.PestenGiveCommand>
  | TypedCommand<"call_last_card", api.PestenCallLastCardCommand>
  | TypedCommand<"challenge", api.PestenChallengeCommand>
  | TypedCommand<"give_time", api.GiveTimeCommand>
;
export const asPestenCommand = reader<api.Command, PestenCommand | UnknownCommand>(["resign", "react", "nudge", "resume", "leave", "start", "take_seat", "add_bot", "cancel", "play", "draw", "pass", "give", "call_last_card", "challenge", "give_time"]);

export const keyedPaths: ReadonlySet<string> = new Set(["/v1/matches/{id}/messages", "/v1/leagues", "/v1/matches", "/v1/matches/{id}/commands", "/v1/me/queue", "/v1/matches/{id}/recordings", "/v1/matches/{id}/forks", "/v1/matches/{id}/rematch", "/v1/shared/{token}/forks"]);
export const repeatablePaths: ReadonlySet<string> = new Set(["/v1/auth/refresh", "/v1/deck-previews", "/v1/league-invites/{code}/accept", "/v1/leagues/{id}/start", "/v1/leagues/{id}/invitations", "/v1/leagues/{id}/next-season", "/v1/invites/{code}/accept", "/v1/me/friends/{id}/accept", "/v1/matches/{id}/invitations", "/v1/me/invitations/{id}/accept", "/v1/match-previews", "/v1/matches/{id}/share", "/v1/reports", "/v1/me/stream-tickets"]);
