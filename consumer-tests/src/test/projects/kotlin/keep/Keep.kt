package keep

import dev.midtick.GameLoop
import dev.midtick.annotation.GameState
import java.util.function.DoubleConsumer
import java.util.function.LongSupplier
import kotlin.random.Random

@GameState var waves = 0

@GameState
object Score {
  const val BONUS = 10
  var points = 0
  var best: Pair<String, Int>? = null
  val medals = mutableMapOf<Kind, Int>()
}

object Weather {
  @GameState var wind = 0.0
  val label = "mild"
}

fun interface Spell {
  fun cast(power: Int): Int
}

private object Fizzle : Spell {
  override fun cast(power: Int) = power - 1
}

private fun double(power: Int) = 2 * power

private inline fun repeating(times: Int, crossinline action: () -> Unit): () -> Boolean {
  var left = times
  return { action().let { --left > 0 } }
}

/** A game that uses the language as a Kotlin programmer would, and sums up all that it sees. */
@GameState
class Keep : DoubleConsumer, LongSupplier {
  private val dice = Random(7)
  private val foes = mutableListOf<Foe>()
  private var fallen = emptyList<Foe>()
  private var tolls = mapOf<String, Int>()
  private var seen = emptySet<Spot>()
  private val prices = mapOf("rat" to 1, "ogre" to 5)
  private val gate = mapOf("north" to Lair(1))
  private val towers = listOf(Lair(2), Lair(3))
  private val moat = buildList { repeat(2) { add(Lair(it)) } }
  private var banners = buildMap { put(Spot(1f, 1f), buildSet { add("red") }) }
  private val marked = hashSetOf(Foe.spawn(Kind.RAT))
  private val ranks = sortedSetOf(reverseOrder(), 1, 2)
  private val nearest = java.util.PriorityQueue(compareBy<Spot> { it.x }.thenBy { it.y })
  private val queue = ArrayDeque<Triple<Foe, Int, Mood>>()
  private var reach = 1..3
  private var beat = 10 downTo 0 step 2
  private var gust = 0f..1f
  private val walls = Array(2) { IntArray(3) }
  private val timers = mutableListOf<() -> Boolean>()
  private val listeners = mutableListOf<() -> Unit>()
  private var spells = listOf(Fizzle, Spell(::double))
  private var curse: (Int) -> Int = ::double
  private var measure: (Foe) -> Int = Foe::wounds
  private var watched: (() -> Int)? = null
  private var trace = 0L

  override fun accept(dt: Double) {
    if (dice.nextInt(3) == 0) spawn()
    foes.forEach { note(it.walk(dt.toFloat()) + measure(it)) }
    foes.randomOrNull(dice)?.let(::provoke)
    timers.retainAll { it() }
    listeners.forEach { it() }
    if (listeners.size > 4) listeners.removeAt(0)
    bury()
    note(spells.fold(curse(waves)) { power, spell -> spell.cast(power) } + (watched?.invoke() ?: 0))
    note(gate.getValue("north").visits++ + towers[waves % 2].visits++ + moat.last().visits++)
    note(marked.sumOf { it.id.raw } + ranks.first() + banners.size)
    note(walls[waves % 2][reach.random(dice) % 3]++ + beat.sum() + gust.endInclusive.toInt())
    Weather.wind += dt
    note(Score.points + Score.medals.size + Score.best.hashCode() + Weather.wind.toInt())
    note(Foe.born.size + Kind.entries.sumOf { it.slain * it.roar() })
  }

  private fun spawn() {
    val foe = Foe.spawn(Kind.entries.random(dice))
    foe.rank = waves++
    foes.lastOrNull()?.let { foe.rival = it }
    foes += foe
    marked += foe
    ranks += waves
    reach = 1..waves + 3
    beat = waves downTo 0 step 2
    gust = 0f..waves.toFloat()
    banners = buildMap { putAll(banners); put(foe.spot, emptySet()) }

    var fuse = 4
    var heat = 0f
    var victim = foe
    timers += {
      heat += 0.5f
      victim = foes.firstOrNull() ?: victim
      victim.health -= heat.toInt()
      --fuse > 0
    }
    timers += repeating(3) { note(fuse + heat.toInt()) }
    timers +=
      object : () -> Boolean {
        private var echoes = 0

        override fun invoke() = (++echoes < 5).also { note(echoes + fuse) }
      }

    // Only the references hold this one.
    val ghost = Foe(Id(-waves), Kind.OGRE)
    listeners += ghost::bleed
    watched = ghost::wounds
    val echo by lazy { Random(waves) }
    curse = { it + echo.nextInt(5) }
    // Before Kotlin 2, every lambda was compiled as this one is.
    val boost = @JvmSerializableLambda { power: Int -> power + fuse }
    spells = spells.take(2) + Spell(curse) + Spell(boost)
  }

  private fun provoke(foe: Foe) {
    foe.mood =
      when (val mood = foe.mood) {
        Mood.Calm -> Mood.Angry(foe.id, 2)
        is Mood.Angry -> if (--mood.turns > 0) mood else Mood.Scared
        Mood.Scared -> Mood.Calm
      }
    foe.order =
      when (val order = foe.order) {
        Order.Wait -> Order.March(listOf(foe.spot))
        is Order.March -> if (order.route.size > 1) Order.Wait else Order.March(order.route + foe.spot)
      }
    queue.addLast(Triple(foe, waves, foe.mood))
    if (queue.size > 3) note(queue.removeFirst().third.pace)
    nearest += foe.spot
    if (nearest.size > 3) note(nearest.remove().hashCode())
  }

  private fun bury() {
    val (dead, alive) = foes.partition { it.health <= 0 }
    foes.retainAll(alive)
    fallen = (fallen + dead).takeLast(waves % 3)
    seen = dead.map { it.spot }.toSet()
    tolls = dead.associate { it.name to it.lair.depth }
    for (foe in dead) {
      foe.kind.slain++
      Score.points += Score.BONUS * prices.getValue(foe.kind.name.lowercase())
      Score.best = foe.name to Score.points
      Score.medals.merge(foe.kind, 1, Int::plus)
    }
  }

  private fun note(value: Int) {
    trace = trace * 31 + value
  }

  override fun getAsLong() = trace

  fun newLoop(): GameLoop<Keep> =
    GameLoop.builder(KeepOps(), this) { keep, tick -> keep.accept(tick.dt().toDouble()) }.build()
}

/** A plain run, as long as the trial's. */
fun main() = println("equal: " + Keep().apply { repeat(90) { accept((1f / 20).toDouble()) } }.asLong)
