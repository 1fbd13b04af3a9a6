package cave

import dev.midtick.GameRandom
import dev.midtick.SaveFormat
import dev.midtick.annotation.GameState
import dev.midtick.annotation.Interpolate
import exchange.Exchange

data class Spot(val x: Float, val y: Float)

@JvmInline value class Id(val raw: Int)

enum class Ore {
  TIN,
  GOLD,
}

sealed class Task {
  data object Rest : Task()

  data object Walk : Task()

  data class Dig(val ore: Ore, var left: Int) : Task()
}

class Miner(val id: Id) {
  @Interpolate var spot = Spot(0f, 0f)
  var task: Task = Task.Rest
  var load = 0
  lateinit var mate: Miner

  fun lift() {
    load++
  }

  override fun toString() = "${id.raw} $spot $task $load ${if (::mate.isInitialized) mate.load else 0}"
}

@GameState
private object Bank {
  var gold = 0
  var best: Pair<String, Int>? = null
}

/** What Kotlin adds to a game, less the classes whose fields are private to its library. */
@GameState
class Cave {
  private val dice = GameRandom(7)
  private val miners = mutableListOf<Miner>()
  private var tired = emptyList<Miner>()
  private var prices = mapOf<Ore, Int>()
  private var signs = buildList { add("way out") }
  private val shifts = ArrayDeque<Triple<Miner, Int, Task>>()
  private val nearest = sortedSetOf(compareBy<Spot> { it.x }.thenBy { it.y })
  private var depth = 1..3
  private val timers = mutableListOf<() -> Boolean>()
  private var chore: () -> Unit = {}
  private var measure: (Miner) -> Int = Miner::load
  private var watched: (() -> Int)? = null

  fun tick(hires: Boolean) {
    if (hires) hire()
    miners.forEach(::work)
    timers.retainAll { it() }
    chore()
    tired = miners.filter { measure(it) % 3 == 1 }
    Bank.gold += watched?.invoke() ?: 0
  }

  private fun hire() {
    val miner = Miner(Id(miners.size))
    miners.lastOrNull()?.let { miner.mate = it }
    miners += miner
    prices = prices + (Ore.entries[miners.size % 2] to Bank.gold)
    signs = buildList { add("shaft ${miners.size}") }
    depth = 1..miners.size + 3
    chore = miner::lift
    watched = miner::load
    Bank.best = "miner ${miner.id.raw}" to Bank.gold

    var fuse = 30
    var victim = miner
    timers += {
      victim = tired.firstOrNull() ?: victim
      victim.load += 2
      --fuse > 0
    }
    // Before Kotlin 2, every lambda was compiled as this one is.
    timers += @JvmSerializableLambda { ++miner.load < fuse * 9 }
    timers +=
      object : () -> Boolean {
        private var echoes = 0

        override fun invoke() = (++echoes < 25).also { Bank.gold += echoes + fuse }
      }
  }

  private fun work(miner: Miner) {
    miner.spot = miner.spot.copy(x = miner.spot.x + dice.nextInt(depth.last))
    miner.task =
      when (val task = miner.task) {
        Task.Rest -> Task.Walk
        Task.Walk -> Task.Dig(Ore.entries[dice.nextInt(2)], 3)
        is Task.Dig -> if (--task.left > 0) task else Task.Rest
      }
    shifts.addLast(Triple(miner, Bank.gold, miner.task))
    if (shifts.size > 3) shifts.removeFirst()
    nearest += miner.spot
    if (nearest.size > 3) nearest.pollFirst()
  }

  fun text() =
    "$miners $tired $prices $signs $shifts $nearest $depth ${timers.size} ${Bank.gold} ${Bank.best}"
}

fun main(names: Array<String>) {
  val ops = CaveOps()
  val rules = Exchange.Rules<Cave> { cave, keys, _ -> cave.tick(keys.wasPressed(Exchange.Key.FIRE)) }
  Exchange(ops, SaveFormat.builder(ops).build(), Cave(), rules, Cave::text).run(names[0], names[1])
}
