package dev.waybill.system.dashboard;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.waybill.launcher.Installation;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Transport;
import dev.waybill.system.Site;
import dev.waybill.testkit.Api;
import dev.waybill.testkit.Reply;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** An admin who has logged in to a whole installation, whose labels and text messages come from the sandbox. */
abstract class AtTheDashboard {

    /** Both outlive a test, because logging in with an empty cache takes longer than many a test does. */
    static Site site;

    static Operator ada;

    @BeforeEach
    void logIn() {
        Chromium.shared();
        Site before = site;
        site = Site.shared(
                "dashboard",
                () -> Installation.builder()
                        .transport(Transport.QUEUE_TABLE)
                        .with(Part.SANDBOX, Part.DASHBOARD)
                        .set(Part.SANDBOX, "SANDBOX_PACE_MS", 0)
                        .set(Part.ORDER_SERVICE, "waybill.reconcile.lag", "1h")
                        .set(Part.ORDER_SERVICE, "waybill.webhooks.allowed-networks", "127.0.0.0/8"));
        if (ada == null || !site.equals(before)) {
            ada = loggedInAs("admin");
        }
    }

    @AfterEach
    void leaveWithoutComplaints() {
        if (ada != null) {
            ada.leave();
        }
    }

    static LocatorAssertions expect(Locator part) {
        return PlaywrightAssertions.assertThat(part);
    }

    Operator loggedInAs(String user) {
        var operator = new Operator(site.installation().url(Part.DASHBOARD));
        operator.logIn(user, site.installation().password(user));
        return operator;
    }

    /** Makes an account, and logs its owner in with a password of their own. Delivery knows them by then. */
    Operator newPerson(String name, String role) {
        String first = site.orders()
                .post("/users", Map.of("name", name, "role", role))
                .expect(201)
                .text("/password");
        String own = "the password of " + name;
        site.orders()
                .put("/users/" + name + "/password", Map.of("current", first, "password", own))
                .expect(200);
        Site.eventually()
                .until(() ->
                        site.orders().get("/accounts/unconfirmed").at("/people").isEmpty());
        var operator = new Operator(site.installation().url(Part.DASHBOARD));
        operator.logIn(name, own);
        return operator;
    }

    /** Places the draft with another street, by which the sandbox decides a parcel's fate. Returns the order's id. */
    String placeTo(String street, Map<String, Object> draft) {
        draft.put("shipTo", address("Ada Example", street));
        return site.orders().post("/orders", draft).expect(201).text("/id");
    }

    static Map<String, String> address(String name, String street) {
        var address = new HashMap<>(Map.of("city", "Portland", "region", "ME", "postcode", "04101", "country", "US"));
        address.putAll(Map.of("name", name, "street1", street));
        return address;
    }

    void enterSale(String sale, String buyer) {
        var entry = Map.of(
                "buyerId",
                buyer,
                "quantity",
                1,
                "customer",
                Map.of("name", buyer),
                "shipTo",
                address(buyer, "1 Main St"));
        site.orders().post(sale + "/entries", entry).expect(202);
    }

    /** Waits until the order has a value at the pointer, and returns it. */
    String awaitField(String orderId, String pointer) {
        return Site.eventually()
                .atMost(Operator.PATIENCE)
                .until(() -> site.orders().get("/orders/" + orderId).text(pointer), value -> !value.isEmpty());
    }

    /** Leaves that many jobs on a queue's failed list, as a worker that gives up on them does. Returns their ids. */
    List<Long> failJobs(String queue, int count, Object payload, String error) {
        Api api = site.orders();
        String route = "/queues/" + queue;
        api.post(route + "/jobs", Map.of("jobs", Collections.nCopies(count, Map.of("payload", payload))))
                .expect(201);
        api.put(route, Map.of("maxAttempts", 1)).expect(200);
        Reply lease = api.post(route + "/next", Map.of("max", count, "waitMs", 5000, "leaseMs", 60_000))
                .expect(200);
        List<Long> ids = lease.at("/jobs")
                .valueStream()
                .map(job -> job.get("id").asLong())
                .toList();
        api.post(route + "/fail", Map.of("token", lease.text("/token"), "ids", ids, "error", error))
                .expect(200);
        return ids;
    }

    void sql(Part service, String sql) throws SQLException {
        try (Connection database = site.installation().connect(service);
                Statement statement = database.createStatement()) {
            statement.execute(sql);
        }
    }
}
