package carteado

import kotlinx.serialization.KSerializer
import kotlinx.serialization.descriptors.PrimitiveKind
import kotlinx.serialization.descriptors.PrimitiveSerialDescriptor
import kotlinx.serialization.encoding.Decoder
import kotlinx.serialization.encoding.Encoder
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import java.time.Instant

internal val wire = Json { ignoreUnknownKeys = true }

internal inline fun <reified T : Any> encoded(body: T?): ByteArray? =
    body?.let { wire.encodeToString<T>(it).encodeToByteArray() }

/** Gives null for fields that do not fit the type, so that they become an unknown case. */
internal fun <T> typed(type: KSerializer<T>, fields: Map<String, JsonElement>): T? = try {
    wire.decodeFromJsonElement(type, JsonObject(fields))
} catch (_: IllegalArgumentException) {
    null
}

internal fun JsonObject.text(name: String): String? = (this[name] as? JsonPrimitive)?.takeIf { it.isString }?.content

internal object InstantSerializer : KSerializer<Instant> {
    override val descriptor = PrimitiveSerialDescriptor("carteado.Instant", PrimitiveKind.STRING)

    override fun deserialize(decoder: Decoder): Instant = Instant.parse(decoder.decodeString())

    override fun serialize(encoder: Encoder, value: Instant) = encoder.encodeString(value.toString())
}

internal object GameStateSerializer : KSerializer<GameState> {
    override val descriptor = JsonObject.serializer().descriptor

    override fun deserialize(decoder: Decoder) = stateOf(JsonObject.serializer().deserialize(decoder))

    override fun serialize(encoder: Encoder, value: GameState) =
        JsonElement.serializer().serialize(encoder, fieldsOf(value))
}
