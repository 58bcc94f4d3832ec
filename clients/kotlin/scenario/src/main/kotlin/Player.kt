// The app that clients/scenario puts through its faults. That package says what it must do and print.

import carteado.CarteadoClient
import carteado.DeviceRequest
import carteado.Event
import carteado.FileStore
import carteado.Match
import carteado.MatchRequest
import carteado.PerrengueState
import carteado.PestenState
import carteado.ReactCommand
import carteado.UnknownCommand
import carteado.UnknownEvent
import carteado.UnknownState
import carteado.asPerrengue
import carteado.asPesten
import carteado.observeInbox
import carteado.observeMatch
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.onEach
import kotlinx.coroutines.launch
import kotlinx.serialization.json.JsonPrimitive
import java.io.File
import java.time.Duration
import java.time.Instant

suspend fun main(arguments: Array<String>) {
    val (mode, server, folder) = arguments
    if (mode == "sample") return play(server, File(folder))
    val store = FileStore(File(folder))
    CarteadoClient(server, store, store).playScenario(File(folder))
}

private suspend fun CarteadoClient.playScenario(folder: File) {
    if (player() == null) signInAsGuest()
    moves.resume().forEach { println("refused ${it.code}") }

    finish(createMatch(MatchRequest("pesten", 2, rules = mapOf("hand_size" to JsonPrimitive(12)), bots = 1), "first"))
    val rules = mapOf("recordings" to JsonPrimitive("voice"))
    val match = createMatch(MatchRequest("perrengue", 3, rules = rules, bots = 2), "second")
    println("uploaded ${uploadRecording(match.id, File(folder, "voice.mp4").readBytes()).kind}")
    moves.send(match.id, ReactCommand("🎉"))
    finish(match)
    if (getMatch(match.id, version = 1).state is UnknownState) println("state unknown")

    println("device ${registerForPush(DeviceRequest("fcm", "a-token-that-is-long-enough", "example")).provider}")
    getConfig()
    coroutineScope { repeat(3) { launch { getProfile() } } }
    println("hours ahead ${Duration.between(Instant.now(), serverTime).plusMinutes(30).toHours()}")
    observeInbox().onEach { createMatch(MatchRequest("pesten", 2), "third") }.first { it.matches.size == 3 }
    println("inbox 3")
}

private suspend fun CarteadoClient.finish(created: Match) {
    var moved = 0
    observeMatch(created.id).collect { (match, events, isReset) ->
        if (isReset) println("reset")
        events.forEach { println("event ${it.version} ${if (match.knows(it)) "known" else it.type}") }
        if (match.version >= moved && match.you in match.waitingFor) {
            val move = match.legal.first().let { if (it.text == null) it else it.with("text", "🎈🐈") }
            if (match.state is PestenState && move.asPesten() is UnknownCommand) println("refused ${move.type}")
            moved = moves.send(match.id, move).match.version
        }
    }
    println("finished ${created.game}")
}

private fun Match.knows(event: Event) = when (state) {
    is PestenState -> event.asPesten() !is UnknownEvent
    is PerrengueState -> event.asPerrengue() !is UnknownEvent
    is UnknownState, null -> false
}
