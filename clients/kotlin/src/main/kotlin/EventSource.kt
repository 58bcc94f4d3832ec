package carteado

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.withContext
import okhttp3.Request
import okhttp3.Response
import okio.BufferedSource
import java.io.IOException

/** A server-sent message. */
internal data class Sent(val kind: String? = null, val id: String? = null, val data: String? = null)

/** Connects again and again, until the server has nothing left or refuses for good. A connection begins with null. */
internal suspend fun Transport.follow(route: () -> Route, hear: suspend (Sent?) -> Unit) {
    val player = player()
    var failures = 0
    while (true) {
        var retryAfter = 0
        try {
            val isSpent = signed(route(), player) { request ->
                listen(request) { sent ->
                    if (player() != player) throw signInChanged()
                    hear(sent)
                    if (sent != null) failures = 0
                }
            }
            if (isSpent) return
        } catch (error: CarteadoException) {
            if (!error.isPassing) throw error
            retryAfter = error.retryAfter
        }
        backOff(failures++, retryAfter)
    }
}

private suspend fun Transport.listen(request: Request, hear: suspend (Sent?) -> Unit): Boolean {
    val call = streaming.newCall(request)
    var opened: Response? = null
    try {
        val response = call.waitFor { open(call).also { opened = it } }
        val source = response.body?.source()
        if (response.code == 204 || source == null) return true
        if (response.body?.contentType()?.subtype != "event-stream") throw offline(IOException("it is no stream"))
        hear(null)
        while (true) hear(call.waitFor { source.readSent() } ?: return false)
    } finally {
        call.cancel()
        // Closing reads from the socket, which Android's main thread may not.
        withContext(NonCancellable + Dispatchers.IO) { opened?.close() }
    }
}

private fun BufferedSource.readSent(): Sent? {
    var sent = Sent()
    while (!exhausted()) {
        val line = readUtf8LineStrict()
        val value = line.substringAfter(": ")
        sent = when (line.substringBefore(": ")) {
            "" -> return sent
            "event" -> sent.copy(kind = value)
            "id" -> sent.copy(id = value)
            "data" -> sent.copy(data = value)
            else -> sent
        }
    }
    return null
}
