package carteado

import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext

/** Keeps the tokens. */
internal class TokenKeeper(private val store: Store) {
    private val changing = Mutex()

    suspend fun load(): SignIn? = store.read("sign-in")?.let { wire.decodeFromString(it) }

    suspend fun save(signIn: SignIn) = changing.withLock { write(signIn) }

    /** Forgets a player's sign-in, and leaves alone one that has taken its place. */
    suspend fun end(player: String?) = changing.withLock { if (load()?.player?.id == player) write(null) }

    suspend fun deviceId(): String =
        changing.withLock { store.read("device") ?: newKey().also { store.write("device", it) } }

    /** Requests that meet the same stale token share one refresh. An outage signs nobody out. */
    suspend fun renew(stale: SignIn, refresh: suspend () -> SignIn) = changing.withLock {
        if (load()?.refreshToken != stale.refreshToken) return
        try {
            write(refresh())
        } catch (error: CarteadoException) {
            if (error.refusesToken) write(null) else throw error
        }
    }

    private suspend fun write(signIn: SignIn?) =
        withContext(NonCancellable) { store.write("sign-in", signIn?.let { wire.encodeToString(it) }) }
}
