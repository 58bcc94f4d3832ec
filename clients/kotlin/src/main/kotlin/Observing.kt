package carteado

import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.channelFlow
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.serialization.json.JsonObject

/** A match as it is now. */
data class MatchUpdate(
    val match: Match,
    /** Those since the last update, each once and in order. The match may be ahead of them. */
    val events: List<Event> = emptyList(),
    /** The server's database has gone back in time: drop what you hold of this match. */
    val isReset: Boolean = false,
)

/** The player's matches, and what awaits their answer. */
data class Inbox(
    /** Those that await the player first, and then by their last change. */
    val matches: List<Summary>,
    /** Invitations, friends, queue entries and leagues. */
    val lists: Lists,
)

/** Gives a match now and after every change, through any number of lost connections, until it is over. */
fun CarteadoClient.observeMatch(id: String): Flow<MatchUpdate> = channelFlow {
    var match = persist { getMatch(id) }
    var position = match.position
    val events = mutableListOf<Event>()
    send(MatchUpdate(match))
    transport.follow({ Route("GET", "/v1/matches/${escaped(id)}/stream", mapOf("position" to position)) }) { sent ->
        if (sent == null) {
            events.clear() // they come again
        } else if (sent.kind == "reset") {
            match = getMatch(id)
            position = match.position
            send(MatchUpdate(match, isReset = true))
        } else if (sent.kind == null && sent.data != null) {
            events += read(Event.serializer(), sent.data)
        } else if (sent.id != null && events.isNotEmpty()) {
            if (match.version < events.last().version) match = getMatch(id)
            send(MatchUpdate(match, events.toList()))
            position = sent.id
            events.clear()
        }
    }
}

/** Gives the inbox now and after every change, through any number of lost connections. */
fun CarteadoClient.observeInbox(game: String? = null): Flow<Inbox> = channelFlow {
    val order = compareByDescending(Summary::yourTurn).thenByDescending(Summary::updatedAt)
    val summaries = mutableMapOf<String, Summary>()
    lateinit var lists: Lists
    transport.follow({ Route("GET", "/v1/me/stream", mapOf("game" to game)) }) { sent ->
        if (sent == null) {
            summaries.clear()
            listMyMatches(game = game, limit = 250).items.associateByTo(summaries, Summary::id) // 200 can be open
            lists = getLists()
        } else if (sent.data != null) {
            when (sent.kind) {
                null -> read(Summary.serializer(), sent.data).let { summaries[it.id] = it }
                "removed" -> summaries.remove(read(JsonObject.serializer(), sent.data).text("match_id"))
                "lists" -> lists = read(Lists.serializer(), sent.data)
                "chat" -> summaries.noteUnread(read(Chat.serializer(), sent.data))
            }
        }
        send(Inbox(summaries.values.sortedWith(order), lists))
    }
}.distinctUntilChanged()

private fun MutableMap<String, Summary>.noteUnread(chat: Chat) {
    this[chat.matchId]?.let { this[chat.matchId] = it.copy(unread = chat.unread) }
}
