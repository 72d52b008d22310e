package dev.waybill.drill;

import static dev.waybill.drill.Caller.pause;
import static dev.waybill.drill.check.Purchase.CORRECTED_STREET;
import static dev.waybill.drill.check.Purchase.FIRST_STREET;
import static java.util.Objects.requireNonNull;

import dev.waybill.drill.check.Catalogue;
import dev.waybill.drill.check.History;
import dev.waybill.drill.check.Purchase.Answer;
import dev.waybill.drill.check.Purchase.Wish;
import dev.waybill.drill.check.Units;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One person, who orders or enters the sale, may have second thoughts, and notes every answer in the history. */
final class Customer {
    private static final Map<String, Object> PRICED = Map.of("unitPrice", "9.50");

    private final String name;
    private final SplittableRandom random;
    private final Catalogue catalogue;
    private final History history;
    private final Caller caller;
    private final boolean forgetful;
    private int era;
    private boolean mayBeForgotten;
    private @Nullable Function<Api, Reply> placing;
    private Units units = Units.NONE;
    private String path = "";

    Customer(String name, SplittableRandom random, Act act) {
        this.name = name;
        this.random = random;
        this.catalogue = act.catalogue();
        this.history = act.history();
        this.forgetful = act.forgetful();
        this.era = history.era();
        this.caller = new Caller(act.stage(), random.nextInt(2));
    }

    /** Returns whether they mean to come back with a return. */
    boolean shop() {
        Optional<String> orderId = !forgetful && oneIn(5) ? enterTheSale() : order();
        if (orderId.isEmpty()) {
            return false;
        }
        path = "/orders/" + orderId.get();
        if (oneIn(2)) {
            thinkAgain();
        }
        return oneIn(6);
    }

    boolean mayBeForgotten() {
        return mayBeForgotten;
    }

    void orderAgain() {
        era = history.era();
        insist(requireNonNull(placing)).ifPresent(this::noteOrder);
    }

    /** Returns whether they will try again, because the order has not arrived yet. */
    boolean sendBack() {
        Optional<Reply> order = insist(api -> api.get(path)).map(reply -> reply.expect(200));
        String status = order.map(reply -> reply.text("/status")).orElse("");
        if (!status.equals("delivered")) {
            return !status.equals("cancelled");
        }
        Units back = someOf(Units.in(order.orElseThrow()
                .at("/shipments")
                .valueStream()
                .filter(parcel -> parcel.path("status").asString().equals("delivered"))
                .flatMap(parcel -> parcel.path("lines").valueStream())));
        var announcement = Map.of("lines", back.asLines(Map.of()), "reason", "Not as pictured");
        ask(Wish.RETURN, back, api -> keyed(api, "return").post(path + "/returns", announcement), "not_returnable")
                .filter(announced -> !oneIn(5))
                .ifPresent(announced -> receive(announced, back));
        return false;
    }

    private void receive(Reply order, Units back) {
        long sequence = order.at("/shipments")
                .valueStream()
                .filter(parcel -> parcel.path("kind").asString().equals("return"))
                .findFirst()
                .orElseThrow()
                .path("sequence")
                .asLong();
        boolean restock = !oneIn(3);
        var receipt = Map.of("lines", back.asLines(Map.of("restock", restock)));
        // Without a key, and sometimes twice: a receipt is safe to repeat.
        for (int times = random.nextInt(1, 3); times > 0; times--) {
            ask(
                    Wish.RECEIPT,
                    restock ? back : Units.NONE,
                    api -> api.post(path + "/returns/" + sequence + "/receive", receipt));
        }
    }

    private Optional<String> order() {
        boolean patient = oneIn(8);
        want(
                patient
                        ? Units.of("MUG", 1).plus(Units.of(Catalogue.AWAITED_SKU, random.nextInt(1, 4)))
                        : someFromTheShelves());
        Map<String, Object> order = new HashMap<>(Map.of(
                "currency", "USD",
                "customer", Map.of("name", name),
                "shipTo", address(FIRST_STREET),
                "lines", units.asLines(PRICED),
                "waitForStock", patient));
        if (oneIn(4)) {
            order.put("shippingMethod", Catalogue.WEIGHED);
        }
        boolean byKey = random.nextBoolean();
        // A restore forgets keys, so only a reference can keep a repeat from shipping.
        if (!byKey || forgetful) {
            order.put("reference", name);
        }
        Function<Api, Reply> request = api -> (byKey ? keyed(api, "order") : api).post("/orders", order);
        placing = request;
        Optional<String> id = (oneIn(10) ? caller.tryOnce(request) : insist(request)).flatMap(this::noteOrder);
        if (id.isPresent() && !forgetful && oneIn(10)) {
            insist(request)
                    .ifPresent(again -> accept(again.expect(byKey ? 201 : 200).text("/id")));
        }
        return id;
    }

    private Optional<String> noteOrder(Reply reply) {
        if (reply.status() < 300) {
            return accept(reply.text("/id"));
        }
        noteRefusal(reply, "out_of_stock");
        return Optional.empty();
    }

    private Optional<String> enterTheSale() {
        String entries = "/sales/" + catalogue.saleId() + "/entries";
        want(Units.of(Catalogue.SALE_SKU, random.nextInt(1, 3)));
        var entry = Map.of(
                "buyerId", name,
                "quantity", units.count(Catalogue.SALE_SKU),
                "customer", Map.of("name", name),
                "shipTo", address(FIRST_STREET));
        int flushes = history.flushes();
        Optional<Reply> reply = insist(api -> api.post(entries, entry));
        if (reply.isEmpty() || reply.get().status() != 202) {
            reply.ifPresent(refusal -> noteRefusal(refusal, "sold_out"));
            return Optional.empty();
        }
        history.admitted(name, flushes);
        pause(Duration.ofSeconds(1));
        return insist(api -> api.get(entries + "/" + Api.encode(name)))
                .filter(state -> state.status() == 200 && state.text("/status").equals("ordered"))
                .flatMap(state -> accept(state.text("/orderId")));
    }

    private void want(Units wanted) {
        units = wanted;
        history.update(name, purchase -> purchase.of(wanted));
    }

    private Optional<String> accept(String orderId) {
        mayBeForgotten = !history.accepted(name, orderId, era);
        return Optional.of(orderId);
    }

    private void noteRefusal(Reply reply, String code) {
        reply.expect(409, code);
        history.update(name, purchase -> purchase.answered(caller.isInDoubt() ? Answer.UNKNOWN : Answer.REFUSED));
    }

    /** Up to three changes in any order, and then perhaps a cancel. */
    private void thinkAgain() {
        List<Runnable> changes = new ArrayList<>(List.of(this::correct, this::edit, this::split, this::hold));
        int count = random.nextInt(4);
        for (int made = 0; made < count; made++) {
            hesitate();
            changes.remove(random.nextInt(changes.size())).run();
        }
        if (count == 0 || oneIn(5)) {
            hesitate();
            ask(Wish.CANCEL, Units.NONE, api -> api.post(path + "/cancel"), "not_cancellable");
        }
    }

    /** So that a change meets the one before it, the purchase of a label, or a parcel's departure. */
    private void hesitate() {
        pause(Duration.ofMillis(random.nextInt(oneIn(3) ? 3000 : 200)));
    }

    private void correct() {
        ask(
                Wish.CORRECTION,
                Units.NONE,
                api -> api.put(path + "/ship-to", address(CORRECTED_STREET)),
                "not_correctable");
    }

    private void edit() {
        Units fewer = units.minus(someOf(units));
        Units wanted = fewer.isEmpty() || oneIn(2) ? units.plus(someFromTheShelves()) : fewer;
        var body = Map.of("lines", wanted.asLines(PRICED));
        ask(Wish.EDIT, wanted, api -> api.put(path + "/lines", body), "not_editable", "out_of_stock")
                .ifPresent(edited -> units = wanted);
    }

    private void split() {
        Units moved = someOf(units);
        var body = Map.of("lines", moved.asLines(Map.of()));
        ask(Wish.SPLIT, moved, api -> keyed(api, "split").post(path + "/split", body), "not_splittable");
    }

    private void hold() {
        if (ask(Wish.HOLD, Units.NONE, api -> keyed(api, "hold").post(path + "/hold"), "not_holdable")
                .isPresent()) {
            hesitate();
            insist(api -> keyed(api, "release").post(path + "/release")).ifPresent(reply -> reply.expect(202));
        }
    }

    /** Returns the reply if the wish was accepted. Any refusal but the given ones is a surprise. */
    private Optional<Reply> ask(Wish wish, Units about, Function<Api, Reply> request, String... refusals) {
        history.update(name, purchase -> purchase.asked(wish) ? purchase : purchase.asking(wish, about));
        Optional<Reply> reply = insist(request);
        if (reply.isEmpty()
                || (reply.get().status() == 409
                        && List.of(refusals).contains(reply.get().code()))) {
            return Optional.empty();
        }
        reply.get().expect(wish == Wish.CORRECTION ? 200 : 202);
        history.update(name, purchase -> purchase.granted(wish, about));
        return reply;
    }

    /** A restore may have taken away what was asked about, so then any 404 or 409 only means no. */
    private Optional<Reply> insist(Function<Api, Reply> request) {
        return caller.insist(request).filter(reply -> !forgetful || (reply.status() != 404 && reply.status() != 409));
    }

    private Units someFromTheShelves() {
        return Units.sum(random.ints(random.nextInt(1, 3), 0, Catalogue.SKUS.size())
                .mapToObj(product -> Units.of(Catalogue.SKUS.get(product), random.nextInt(1, 4))));
    }

    /** Some or all of one of its products. */
    private Units someOf(Units all) {
        String sku =
                List.copyOf(all.bySku().keySet()).get(random.nextInt(all.bySku().size()));
        return Units.of(sku, random.nextLong(all.count(sku)) + 1);
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    private Api keyed(Api api, String what) {
        return api.withHeader("Idempotency-Key", name + " " + what);
    }

    private Map<String, String> address(String street) {
        return Map.of(
                "name",
                name,
                "street1",
                street,
                "city",
                "Portland",
                "region",
                "ME",
                "postcode",
                "04101",
                "country",
                "US");
    }
}
