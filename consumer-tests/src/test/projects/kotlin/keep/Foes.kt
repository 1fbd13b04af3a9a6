package keep

import dev.midtick.annotation.GameState
import dev.midtick.annotation.Interpolate
import kotlin.properties.Delegates

data class Spot(val x: Float, val y: Float)

@JvmInline value class Id(val raw: Int)

sealed class Mood(val pace: Int) {
  object Calm : Mood(1)

  data object Scared : Mood(3)

  data class Angry(val at: Id, var turns: Int) : Mood(2)
}

sealed interface Order {
  data object Wait : Order

  data class March(val route: List<Spot>) : Order
}

@GameState
enum class Kind(val health: Int) {
  RAT(3),
  OGRE(9) {
    override fun roar() = 7
  };

  var slain = 0

  open fun roar() = 1
}

interface Armed {
  fun strike(): Int
}

private class Club(private var wear: Int) : Armed {
  override fun strike() = wear++
}

class Foe(val id: Id, val kind: Kind, private val weapon: Armed = Club(id.raw)) : Armed by weapon {
  @Interpolate var spot = Spot(0f, id.raw.toFloat())
  val name = "foe ${id.raw}"
  val armour = 2
  var mood: Mood = Mood.Calm
  var order: Order = Order.Wait
  var steps: UInt = 0u
  var wounds = 0
  var health by Delegates.observable(kind.health) { _, old, new -> wounds += old - new }
  var rank: Int by Delegates.notNull()
  lateinit var rival: Foe
  val lair by lazy { Lair(spot.x.toInt()) }
  private val grudges by lazy(LazyThreadSafetyMode.NONE) { mutableListOf(health) }
  val shadow = Shadow()
  @Transient private val scratch = StringBuilder()

  inner class Shadow {
    var length = 0

    fun grow() {
      length += health
    }
  }

  fun walk(dt: Float): Int {
    spot = spot.copy(x = spot.x + mood.pace * dt)
    steps++
    shadow.grow()
    if (steps > 2u) lair.visits++
    if (steps > 4u) grudges += strike()
    scratch.setLength(0)
    return scratch.append(name).length + if (::rival.isInitialized) rival.wounds + rank else armour
  }

  fun bleed() {
    health--
  }

  @GameState
  companion object {
    private var nextId = 0
    val born = mutableListOf<Id>()

    fun spawn(kind: Kind) = Foe(Id(nextId++), kind).also { born += it.id }
  }
}

class Lair(val depth: Int) {
  @Interpolate var visits = 0
}
