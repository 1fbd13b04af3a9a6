package dev.midtick.libraries.gdxai;

import com.badlogic.gdx.ai.DefaultTimepiece;
import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.ai.btree.leaf.Wait;
import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.fsm.StateMachine;
import com.badlogic.gdx.ai.msg.MessageDispatcher;
import com.badlogic.gdx.ai.msg.Telegram;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.libraries.Events;
import dev.midtick.libraries.Game;
import java.util.Random;

/** A guard whose orders come late. The clock and the pool of messages are static fields. */
@GameState(includePackages = "com.badlogic.gdx.ai", bypassConstructors = true)
final class GdxAiGame implements Game {
  private static final int ORDER = 1;

  private final MessageDispatcher dispatcher = new MessageDispatcher();
  private final StateMachine<GdxAiGame, Duty> duty = new DefaultStateMachine<>(this, Duty.REST);

  @SuppressWarnings("unchecked") // The library takes its tasks as generic varargs.
  private final BehaviorTree<GdxAiGame> captain =
      new BehaviorTree<>(new Sequence<>(new Wait<>(0.3f), new SendOrder()), this);

  private final Random random = new Random(7);
  private final Events events = new Events(2);
  @Interpolate private float x;

  private enum Duty implements State<GdxAiGame> {
    REST,
    PATROL;

    @Override
    public boolean onMessage(GdxAiGame game, Telegram order) {
      game.events.add(this == REST ? 0 : 1, (Integer) order.extraInfo);
      game.duty.changeState(this == REST ? PATROL : REST);
      return true;
    }

    @Override
    public void enter(GdxAiGame game) {}

    @Override
    public void update(GdxAiGame game) {}

    @Override
    public void exit(GdxAiGame game) {}
  }

  private static final class SendOrder extends LeafTask<GdxAiGame> {
    @Override
    public Status execute() {
      GdxAiGame game = getObject();
      float delay = 0.1f + 2 * game.random.nextFloat();
      game.dispatcher.dispatchMessage(delay, ORDER, Integer.valueOf(game.random.nextInt(100)));
      return Status.SUCCEEDED;
    }

    @Override
    protected Task<GdxAiGame> copyTo(Task<GdxAiGame> task) {
      return task;
    }
  }

  GdxAiGame() {
    GdxAI.setTimepiece(new DefaultTimepiece());
    dispatcher.addListener(duty, ORDER);
  }

  @Override
  public void update(float dt) {
    GdxAI.getTimepiece().update(dt);
    captain.step();
    dispatcher.update();
    x += SPEED * dt;
  }

  @Override
  public float draw() {
    return x;
  }

  @Override
  public String describe() {
    StringBuilder text = new StringBuilder().append(events).append(duty.getCurrentState());
    dispatcher.scanQueue(
        (delay, sender, receiver, message, details, receipt) ->
            text.append('\n').append(delay).append(' ').append(details));
    return text.toString();
  }

  @Override
  public int fewestEvents() {
    return events.fewest();
  }
}
