package carteado

import java.net.URLEncoder
import java.util.UUID

/** One request, before it has a token. */
internal class Route(
    val method: String,
    val path: String,
    val query: Map<String, Any?> = emptyMap(),
    val body: ByteArray? = null,
    val key: String? = null,
    val repeatable: Boolean = true,
    val public: Boolean = false,
) {
    val endsSignIn get() = path == "/v1/auth/logout" || (method == "DELETE" && path == "/v1/me")
}

internal fun escaped(text: String) = URLEncoder.encode(text, "UTF-8").replace("+", "%20")

internal fun newKey() = UUID.randomUUID().toString()
