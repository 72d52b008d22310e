package dev.waybill.system.stores;

import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Recipient;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.Units;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Orders in one store, each with a few changes. The stories of many are under way at once, and a seed decides them all. */
final class Trade {

    private static final int UNDER_WAY = 150;
    private static final String NEW_STREET = "2 Corrected Rd";

    private final Shopkeeper shop;
    private final Random random;
    private final Set<Long> readdressed = new HashSet<>();
    private final List<Deque<Runnable>> stories = new ArrayList<>();

    private int toPlace;

    Trade(Shopkeeper shop, int orders, long seed) {
        this.shop = shop;
        this.toPlace = orders;
        this.random = new Random(seed);
        Stream.of("MUG", "TEA", "POT").forEach(sku -> shop.add(NewProduct.of(sku, sku, "4.00", 300)));
    }

    /** Places or changes one order. False when nothing is left to do. */
    boolean step() {
        if (toPlace > 0 && (stories.isEmpty() || (stories.size() < UNDER_WAY && random.nextBoolean()))) {
            toPlace--;
            stories.add(begin());
        } else if (!stories.isEmpty()) {
            stories.get(random.nextInt(stories.size())).remove().run();
        }
        stories.removeIf(Deque::isEmpty);
        return toPlace > 0 || !stories.isEmpty();
    }

    String streetOf(long id) {
        return readdressed.contains(id) ? NEW_STREET : Recipient.ADA.street();
    }

    private Deque<Runnable> begin() {
        boolean paid = !oneIn(4);
        long id = shop.place(NewOrder.of(Units.of("MUG", 3), Units.of("TEA", random.nextInt(1, 4)))
                .payment(paid ? NewOrder.Payment.PAID : NewOrder.Payment.UNPAID));
        Deque<Runnable> story = new ArrayDeque<>();
        if (!paid && oneIn(4)) {
            return story;
        }
        if (!paid) {
            story.add(() -> shop.pay(id));
        }
        changesTo(id).forEach(story::add);
        switch (random.nextInt(20)) {
            case 0 -> story.add(() -> shop.cancel(id));
            case 1 -> story.add(() -> shop.refund(id));
            case 2 -> story.add(() -> shop.trash(id));
            case 3 -> story.add(() -> shop.fulfil(id));
            default -> {}
        }
        return story;
    }

    private List<Runnable> changesTo(long id) {
        List<Runnable> all = new ArrayList<>(List.of(
                () -> shop.refund(id, Units.of("MUG", 1)),
                () -> shop.edit(id, Units.of("POT", 2)),
                () -> shop.edit(id, Units.of("TEA", 0)),
                () -> {
                    shop.readdress(id, Recipient.ADA.street(NEW_STREET));
                    readdressed.add(id);
                }));
        Collections.shuffle(all, random);
        List<Runnable> chosen = new ArrayList<>(all.subList(0, random.nextInt(4)));
        if (oneIn(5)) {
            chosen.add(random.nextInt(chosen.size() + 1), () -> shop.hold(id));
            if (!oneIn(4)) {
                chosen.add(() -> shop.release(id));
            }
        }
        return chosen;
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }
}
