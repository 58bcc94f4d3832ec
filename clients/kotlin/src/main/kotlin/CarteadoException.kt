package carteado

import okhttp3.Response

/** A refusal by the server, or a failure to reach it. Its message is in English, for the developer. */
class CarteadoException internal constructor(
    /** It is 0 if no answer came that could be read. */
    val status: Int,
    /** Stable, such as `stale_turn`. It is `offline` without an answer, and `http_error` for one from a proxy. */
    val code: String,
    detail: String,
    /** What the server said, with a `message` for the player. */
    val problem: Problem? = null,
    /** The seconds that it asked to wait. */
    val retryAfter: Int = 0,
    cause: Throwable? = null,
) : Exception(detail, cause) {
    /** Whether the same request may soon succeed. What a proxy says is no answer, but for its limit on sizes. */
    val isPassing = when (code) {
        "http_error" -> status != 413
        "match_damaged" -> false
        else -> status == 0 || status == 429 || status >= 500
    }

    internal val refusesToken get() = code == "token_expired" || code == "unauthenticated"
}

internal fun offline(cause: Throwable) = CarteadoException(0, "offline", "the server did not answer", cause = cause)

internal fun signInChanged() = CarteadoException(401, "unauthenticated", "the sign-in has ended or changed")

internal fun refusalOf(response: Response): CarteadoException {
    val problem = runCatching { wire.decodeFromString<Problem>(response.body?.string().orEmpty()) }.getOrNull()
    val detail = problem?.detail ?: "HTTP ${response.code}"
    val retryAfter = response.header("Retry-After")?.toIntOrNull() ?: 0
    return CarteadoException(response.code, problem?.code ?: "http_error", detail, problem, retryAfter)
}
