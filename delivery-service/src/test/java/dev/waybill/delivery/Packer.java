package dev.waybill.delivery;

import dev.waybill.contracts.bench.ScannedCode;
import dev.waybill.servicekit.access.Role;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** A person at the bench of a depot. */
public record Packer(Depot depot, String name, Api api) {

    private static final AtomicInteger HIRED = new AtomicInteger();

    public static Packer at(Depot depot) {
        String name = "packer" + HIRED.incrementAndGet();
        return new Packer(depot, name, depot.as(name, Role.PACKER));
    }

    /** Other tests leave parcels behind, so somebody takes those away. */
    public static void clearTheShelves(Depot depot) {
        Reply taken;
        do {
            taken = at(depot).take(100);
        } while (taken.status() == 201);
        taken.expect(409, "nothing_waiting");
    }

    public Reply take(int size) {
        return api.post("/bench/batches", Map.of("size", size));
    }

    public Reply scan(String code) {
        return api.post("/bench/scans", Map.of("code", code));
    }

    /** Prints the order's slip, as the office would, and gives its code. */
    public String slipOf(TestOrder order) throws Exception {
        byte[] slip =
                depot.api().get(depot.path(order) + "/packing-slip").expect(200).bytes();
        return Pdfs.text(slip)
                .lines()
                .filter(ScannedCode::isOfASlip)
                .findFirst()
                .orElseThrow();
    }

    public String path(TestOrder order) {
        return "/bench/parcels/" + depot.field(order, "id");
    }

    public Reply check(TestOrder order, String code, int quantity) {
        return api.post(path(order) + "/checks", Map.of("code", code, "quantity", quantity));
    }

    public Reply does(TestOrder order, String step) {
        return api.post(path(order) + "/" + step);
    }

    public Reply weigh(TestOrder order, int grams) {
        return api.post(path(order) + "/pack", Map.of("weightGrams", grams));
    }

    public Reply keepLabel(TestOrder order) {
        return api.post(path(order) + "/pack", Map.of());
    }

    public String step(TestOrder order) {
        return api.get(path(order)).expect(200).text("/step");
    }

    /** Opens an order of two mugs by its slip, and puts them in. */
    public void fill(TestOrder order) throws Exception {
        scan(slipOf(order)).expect(200);
        check(order, "MUG", 2).expect(200);
    }

    /** The same, up to its printed label. */
    public void finish(TestOrder order) throws Exception {
        fill(order);
        keepLabel(order).expect(202);
        does(order, "print").expect(200);
    }

    public Optional<JsonNode> callBackOf(TestOrder order) {
        String id = depot.field(order, "id");
        return api.getAll("/call-backs").stream()
                .filter(call -> call.get("shipmentId").asString().equals(id))
                .findAny();
    }

    public Reply pull(TestOrder order, String reason) {
        return api.post("/call-backs/" + depot.field(order, "id") + "/pulled", Map.of("reason", reason));
    }
}
