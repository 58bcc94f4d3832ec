package carteado

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Deferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.async
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlinx.serialization.Serializable

/** A command that the server has yet to answer. */
@Serializable
data class QueuedMove(val matchId: String, val command: Command, val key: String)

/** Sends a player's moves. Each is stored with its key first, and counts once whatever becomes of network or app. */
class MoveQueue internal constructor(private val transport: Transport, private val store: Store) {
    private val scope = CoroutineScope(SupervisorJob() + Dispatchers.Default)
    private val changing = Mutex()
    private val deliveries = mutableMapOf<String, Deferred<Outcome>>() // by key

    /** Returns once the server has answered. The move stays on its way if the caller is cancelled. */
    suspend fun send(matchId: String, command: Command): Outcome = withContext(NonCancellable) {
        val player = transport.player() ?: throw signInChanged()
        changing.withLock {
            val moves = storedFor(player) + QueuedMove(matchId, command, newKey())
            keep(player, moves)
            start(player, moves).last()
        }
    }.await()

    suspend fun send(matchId: String, command: TypedCommand) = send(matchId, command.toCommand())

    /** The signed-in player's, the oldest first. */
    suspend fun pending(): List<QueuedMove> = transport.player()?.let { storedFor(it) }.orEmpty()

    /**
     * Sends what an earlier run of the app has left, and returns the refusals once the server has answered all of it.
     * Call it at the start and after a sign-in.
     */
    suspend fun resume(): List<CarteadoException> {
        val player = transport.player() ?: return emptyList()
        return changing.withLock { start(player, storedFor(player)) }.mapNotNull { delivery ->
            try {
                delivery.await()
                null
            } catch (refusal: CarteadoException) {
                refusal
            }
        }
    }

    /** A match's moves go one at a time, in order. */
    private fun start(player: String, moves: List<QueuedMove>): List<Deferred<Outcome>> {
        val latest = mutableMapOf<String, Deferred<Outcome>>()
        return moves.map { move ->
            val before = latest[move.matchId]
            val delivery = deliveries.getOrPut(move.key) { scope.async { deliver(player, move, before) } }
            delivery.also { latest[move.matchId] = it }
        }
    }

    private suspend fun deliver(player: String, move: QueuedMove, before: Deferred<Outcome>?): Outcome {
        before?.join()
        val path = "/v1/matches/${escaped(move.matchId)}/commands"
        val route = Route("POST", path, body = encoded(move.command), key = move.key)
        val result = runCatching {
            persist { read(Outcome.serializer(), transport.send(route, player).decodeToString()) }
        }
        // One whose token is refused waits for its player's return.
        val isAnswered = result.isSuccess || (result.exceptionOrNull() as? CarteadoException)?.refusesToken == false
        changing.withLock {
            deliveries -= move.key
            if (isAnswered) keep(player, storedFor(player) - move)
        }
        return result.getOrThrow()
    }

    private suspend fun storedFor(player: String): List<QueuedMove> =
        store.read("moves-$player")?.let { wire.decodeFromString<List<QueuedMove>>(it) }.orEmpty()

    private suspend fun keep(player: String, moves: List<QueuedMove>) =
        store.write("moves-$player", if (moves.isEmpty()) null else wire.encodeToString(moves))
}
