package carteado

import okhttp3.OkHttpClient
import java.time.Instant

/**
 * One player's connection to a Carteado server. Its routes are generated, under the names of the API's description.
 *
 * @param server Such as `https://cards.example`.
 * @param tokens For the sign-in, such as a store on the Keystore. A guest who loses it loses the account.
 * @param moves For the moves that are on their way.
 * @param headers Sent with every request, such as `X-App-Version`.
 */
class CarteadoClient(
    server: String,
    tokens: Store,
    moves: Store,
    headers: Map<String, String> = emptyMap(),
    http: OkHttpClient = OkHttpClient(),
) : Routes(Transport(server, tokens, headers, http)) {
    val moves = MoveQueue(transport, moves)

    /** The clock that deadlines go by, whatever the phone's says. */
    val serverTime: Instant get() = transport.serverTime

    /** Who is signed in. */
    suspend fun player(): Player? = transport.session.load()?.player

    /** Registers this installation for notifications. Call it at every start, and when the token changes. */
    suspend fun registerForPush(device: DeviceRequest): Device = registerDevice(transport.session.deviceId(), device)
}
