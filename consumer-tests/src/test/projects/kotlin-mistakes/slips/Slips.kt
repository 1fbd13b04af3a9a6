package slips

import dev.midtick.Tick
import dev.midtick.annotation.GameState
import java.util.concurrent.ConcurrentHashMap
import kotlin.properties.Delegates
import kotlin.random.Random

// Each line that is to be warned of ends in the tag of its warning.

var topLevel = 0 // UnsavedStatic

object Tally {
  var hits = 0 // UnsavedStatic
  val names = mutableListOf<String>()
  val queue = ArrayDeque<Int>()
  val dice = Random(1)
  var logged = 0
  var combo by Delegates.observable(0) { _, _, _ -> } // UnsavedStatic
  var stage by Delegates.vetoable(Screen()) { _, _, _ -> true }
  val recent = IntArray(2)
  @Transient var scratch = 0
}

enum class Gun {
  PISTOL {
    var jams = 0

    override fun fire() = jams++ // UnsavedEnum
  };

  var shots = 0 // UnsavedEnum

  abstract fun fire(): Int
}

class Echo(sound: Runnable) : Runnable by sound // UnsavedField

class Screen {
  var shakes = 0
}

@GameState
class Odd {
  var default = 1 // UnsavedField
}

@GameState
class Slips {
  var sum = 0
  var echo: Echo? = null
  @Suppress("HashOrder") val silenced = ConcurrentHashMap<String, Int>()
  val unordered = ConcurrentHashMap<String, Int>()
  var onHit = {}

  fun tick(screen: Screen) {
    onHit = { screen.shakes++ } // UnsavedClosure
    sum += topLevel++
    sum += Tally.hits++ + Tally.scratch++ + Gun.PISTOL.shots++ + Gun.PISTOL.fire()
    Tally.names.removeAll { it.isEmpty() } // UnsavedStatic
    Tally.queue.addLast(sum) // UnsavedStatic
    sum += listOf(1, 2).random(Tally.dice) // UnsavedStatic
    sum += Tally.combo++ + Tally.recent[0]
    sum += Tally.stage.shakes++ // UnsavedStatic
    intArrayOf(sum).copyInto(Tally.recent) // UnsavedStatic
    sum += spawned++ // UnsavedStatic
    sum += Random.nextInt() // UnsavedStatic
    sum += listOf(1, 2).shuffled().first() // UnsavedStatic
    if (Tick.effectsAllowed()) Tally.logged++
  }

  companion object {
    private var spawned = 0
  }
}

fun rulesFor(screen: Screen) = dev.midtick.Simulation<Slips> { slips, _ -> slips.tick(screen) }
