package carteado

import kotlinx.serialization.KSerializer
import kotlinx.serialization.Serializable
import kotlinx.serialization.encoding.Decoder
import kotlinx.serialization.encoding.Encoder
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject

/** A command as the server has it. An entry of `legal` goes back whole, with fields that this client does not know. */
@Serializable(with = CommandSerializer::class)
data class Command(val fields: JsonObject) {
    val type: String get() = fields.text("type").orEmpty()

    /** It is empty in an entry of `legal` that needs the player's words. */
    val text: String? get() = fields.text("text")

    /** Sets a field, such as `text` or `recording`. */
    fun with(name: String, value: String) = Command(JsonObject(fields + (name to JsonPrimitive(value))))
}

/** One of the generated commands, such as [PestenPlayCommand]. */
interface TypedCommand {
    fun toCommand(): Command
}

internal fun commandOf(type: String, fields: JsonElement) = Command(fields.jsonObject).with("type", type)

internal object CommandSerializer : KSerializer<Command> {
    override val descriptor = JsonObject.serializer().descriptor

    override fun deserialize(decoder: Decoder) = Command(JsonObject.serializer().deserialize(decoder))

    override fun serialize(encoder: Encoder, value: Command) = JsonObject.serializer().serialize(encoder, value.fields)
}
