package carteado

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.serialization.KSerializer
import okhttp3.Call
import okhttp3.HttpUrl.Companion.toHttpUrl
import okhttp3.OkHttpClient
import okhttp3.Request
import okhttp3.RequestBody.Companion.toRequestBody
import okhttp3.Response
import java.io.IOException
import java.time.Instant
import java.util.concurrent.TimeUnit
import kotlin.random.Random

private const val RETRIES = 5

/** A longer wait is for the app to show, and not to hang on. */
private const val LONGEST_WAIT_SECONDS = 60

/** The server speaks every 15 seconds. A phone that changed networks is never told that its connection is dead. */
private const val LONGEST_SILENCE_SECONDS = 40L

/** Gets requests to the server: with a fresh token, and as often as is safe. Whatever is no success is thrown. */
internal class Transport(
    private val server: String,
    tokens: Store,
    private val headers: Map<String, String>,
    http: OkHttpClient,
) {
    val session = TokenKeeper(tokens)

    @Volatile private var clockOffsetMillis = 0L
    val serverTime: Instant get() = Instant.now().plusMillis(clockOffsetMillis)

    private val repeating = http.newBuilder().readTimeout(15, TimeUnit.SECONDS).build()
    private val once = repeating.newBuilder().retryOnConnectionFailure(false).build()
    val streaming = http.newBuilder().readTimeout(LONGEST_SILENCE_SECONDS, TimeUnit.SECONDS).build()

    suspend fun player() = session.load()?.player?.id

    suspend fun <T> call(type: KSerializer<T>, route: Route): T =
        read(type, send(route).decodeToString()).also { if (it is SignIn) session.save(it) }

    suspend fun send(route: Route) = send(route, player())

    suspend fun send(route: Route, player: String?): ByteArray {
        var failures = 0
        while (true) {
            try {
                val body = signed(route, player) { exchange(if (route.repeatable) repeating else once, it) }
                if (route.endsSignIn) session.end(player)
                return body
            } catch (error: CarteadoException) {
                val isSafe = error.isPassing && (route.repeatable || error.status == 429)
                if (!isSafe || failures == RETRIES || error.retryAfter > LONGEST_WAIT_SECONDS) throw error
                backOff(failures++, error.retryAfter)
            }
        }
    }

    /** Tries once more with a new token if the old one is refused. Nothing goes out as someone who signed in later. */
    suspend fun <T> signed(route: Route, player: String?, attempt: suspend (Request) -> T): T {
        val signIn = if (route.public) null else signInOf(player)
        try {
            return attempt(request(route, signIn))
        } catch (error: CarteadoException) {
            if (signIn == null || !error.refusesToken) throw error
        }
        session.renew(signIn) {
            val refresh = Route("POST", "/v1/auth/refresh", body = encoded(RefreshRequest(signIn.refreshToken)))
            read(SignIn.serializer(), exchange(repeating, request(refresh, null)).decodeToString())
        }
        return attempt(request(route, signInOf(player)))
    }

    private suspend fun signInOf(player: String?) =
        session.load().also { if (it?.player?.id != player) throw signInChanged() }

    private fun request(route: Route, signIn: SignIn?): Request {
        val url = (server.trimEnd('/') + route.path).toHttpUrl().newBuilder()
        route.query.forEach { (name, value) -> value?.let { url.addQueryParameter(name, it.toString()) } }
        val body = route.body ?: ByteArray(0).takeIf { route.method != "GET" }
        val request = Request.Builder().url(url.build()).method(route.method, body?.toRequestBody())
        headers.forEach { (name, value) -> request.header(name, value) }
        signIn?.let { request.header("Authorization", "Bearer ${it.accessToken}") }
        route.key?.let { request.header("Idempotency-Key", it) }
        return request.build()
    }

    private suspend fun exchange(http: OkHttpClient, request: Request): ByteArray {
        val call = http.newCall(request)
        return call.waitFor { open(call).use { it.body?.bytes() ?: ByteArray(0) } }
    }

    /** Blocks until the answer begins. */
    fun open(call: Call): Response {
        val response = call.execute()
        response.header("Server-Time")?.let {
            clockOffsetMillis = Instant.parse(it).toEpochMilli() - System.currentTimeMillis()
        }
        return if (response.isSuccessful) response else response.use { throw refusalOf(it) }
    }
}

/** An answer that cannot be read, such as a hotel's log-in page, counts as none. */
internal fun <T> read(type: KSerializer<T>, json: String): T = try {
    wire.decodeFromString(type, json)
} catch (error: IllegalArgumentException) {
    throw offline(error)
}

/** Does some of a call's blocking work, and hangs up if the caller is cancelled. */
internal suspend fun <T> Call.waitFor(work: () -> T): T = coroutineScope {
    val result = async(Dispatchers.IO) { runCatching(work) }
    try {
        result.await().getOrElse { throw if (it is IOException) offline(it) else it }
    } finally {
        if (!result.isCompleted) this@waitFor.cancel()
    }
}

/** Pauses longer after each failure, with jitter so that a server that comes back is not rushed. */
internal suspend fun backOff(failures: Int, atLeastSeconds: Int) {
    val pause = minOf(250L shl minOf(failures, 6), 10_000)
    delay(maxOf(Random.nextLong(pause / 2, pause), atLeastSeconds * 1000L))
}

/** Tries until the server itself has answered, however long that takes. */
internal suspend fun <T> persist(attempt: suspend () -> T): T {
    while (true) {
        try {
            return attempt()
        } catch (error: CarteadoException) {
            if (!error.isPassing) throw error
            backOff(3, error.retryAfter)
        }
    }
}
