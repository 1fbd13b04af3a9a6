package slips

import dev.midtick.GameLoop
import dev.midtick.Mode
import dev.midtick.SaveFormat
import dev.midtick.annotation.GameState
import dev.midtick.annotation.Interpolate
import dev.midtick.annotation.Shared
import java.io.ByteArrayOutputStream
import kotlin.random.Random

data class Point(val x: Float, val y: Float)

class Wing {
  @Interpolate var angle = 0f
}

@Shared class Picture

sealed class Phase {
  var age = 0

  object Dawn : Phase()
}

@GameState
class Bird {
  @Interpolate var at = Point(0f, 0f)
  val wing by lazy { Wing() }
  val picture by lazy { Picture() }
}

@GameState
class Day {
  var phase: Phase = Phase.Dawn
}

@GameState
class Box(val size: Int = 1) {
  var dice: Random = Random(1)
  var action: () -> Any = {}
}

private fun attempt(name: String, action: () -> Any?) =
  println("$name: " + runCatching(action).getOrElse { it.message })

private fun capture(change: Box.() -> Unit) = BoxOps().newSnapshot().capture(Box().apply(change))

fun main() {
  attempt("val") { BoxOps().diff(Box(1), Box(2)).map { it.path() } }
  attempt("blend") {
    val loop =
      GameLoop.builder(BirdOps(), Bird()) { bird, _ ->
          bird.at = Point(bird.at.x + 8, 0f)
          bird.wing.angle += 4
        }
        .tickRate(10)
        .mode(Mode.INTERPOLATE)
        .build()
    var drawn = ""
    loop.update(0.225)
    loop.render { drawn = "${it.at.x} ${it.wing.angle}" }
    drawn
  }
  attempt("shared lazy") {
    val bird = Bird()
    val before = BirdOps().newSnapshot().apply { capture(bird) }
    bird.picture.also { before.restore() } === bird.picture
  }
  attempt("inherited var") {
    val before = DayOps().newSnapshot().apply { capture(Day()) }
    Phase.Dawn.age = 5
    val saves = SaveFormat.builder(DayOps()).build()
    val file = ByteArrayOutputStream().also { saves.write(Day(), it) }
    before.restore()
    val restored = Phase.Dawn.age
    val loop = GameLoop.builder(DayOps(), Day()) { _, _ -> }.build()
    loop.load(saves.read(file.toByteArray().inputStream()))
    "$restored ${loop.state().phase.age} ${loop.state().phase === Phase.Dawn}"
  }
  attempt("copied object") { DayOps().copy(Day()) }
  attempt("default dice") { capture { dice = Random } }
  attempt("sequence") { capture { generateSequence(1) { it + 1 }.let { action = { it.first() } } } }
  attempt("coroutine") { capture { suspend { size }.let { action = { it } } } }
  attempt("keyword") { OddOps() }
}
