package dev.waybill.dashboard;

import static dev.waybill.dashboard.BusyOrder.HOME;
import static dev.waybill.dashboard.BusyOrder.MARKUP;
import static dev.waybill.dashboard.BusyOrder.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.Customer;
import dev.waybill.contracts.ParcelLine;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.store.OrderMend;
import dev.waybill.contracts.store.PreviewedOrder;
import dev.waybill.contracts.store.StoreKind;
import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.contracts.store.StoreProblem.Action;
import dev.waybill.contracts.store.StoreProblem.Kind;
import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.contracts.store.StoreView;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StorePagesTest extends DashboardAlone {

    private static final UUID ID = new UUID(5, 5);
    private static final String STORE = "/stores/" + ID;
    private static final StoreProblem UNPLACED = problem(1, Kind.NOT_PLACED, Action.MEND, Action.RETRY, Action.DISMISS);
    private static final StoreProblem RISKY = problem(2, Kind.DOUBTFUL, Action.ACCEPT);
    private static final String MENDING = STORE + "/problems/" + UNPLACED.id();
    private static final StoreView.Fault REVOKED =
            new StoreView.Fault(StoreView.Cause.CREDENTIALS, "The store refuses the key. " + MARKUP, START);

    @BeforeEach
    void logIn() throws Exception {
        play(StoreStatus.ACTIVE, null);
        SERVICES.answer("GET " + STORE + "/problems", List.of(UNPLACED, RISKY))
                .answer("GET " + MENDING, UNPLACED)
                .answer("GET " + MENDING + "/details", new OrderMend(new Customer(MARKUP, null, null, false), HOME))
                .answer(
                        "GET " + STORE + "/preview",
                        List.of(
                                previewed("7", PreviewedOrder.Action.LEAVE, "It is not paid."),
                                previewed("8", PreviewedOrder.Action.TAKE, null)));
        visitor.logIn("ada", PASSWORD);
    }

    @Test
    void each_kind_of_store_has_its_own_steps_and_names_for_the_key() throws Exception {
        assertThat(visitor.read("/stores/new"))
                .contains("Consumer key", "REST API")
                .doesNotContain("Client ID");
        assertThat(visitor.read("/stores/new?kind=shopify")).contains("Client ID", "read_orders");
    }

    @Test
    void a_refused_key_is_named_at_its_field_and_the_form_stays() throws Exception {
        var error = new Problem.FieldError("/key", "The store refuses this key.");
        SERVICES.answer("POST /stores", new Problem("Invalid", 422, "store_refused", "No.", List.of(error)));

        var reply = visitor.submit(
                "/stores", "name=shop&kind=WOOCOMMERCE&url=https://shop.example&key=+ck_1+&secret=cs_hidden");

        assertThat(reply.headers().firstValue("HX-Retarget")).contains("#notices");
        assertThat(reply.body()).contains("data-pointer=\"/key\"").doesNotContain("cs_hidden");
        assertThat(SERVICES.changes()).singleElement().asString().contains("'key':'ck_1'");
    }

    @Test
    void the_preview_says_what_would_be_taken_and_left_and_starts_with_the_time_that_it_showed() throws Exception {
        play(StoreStatus.PREVIEW, null);
        String page = STORE + "/preview?since=2026-03-01T08:00";
        SERVICES.answer("POST " + STORE + "/start", Map.of());

        assertThat(visitor.read(page))
                .containsSubsequence(
                        "Would be taken 1 Would be left 1", "2 × " + MARKUP, "Would be left It is not paid.");
        assertThat(visitor.html(page)).contains("name=\"since\" value=\"2026-03-01T08:00:00Z\"");
        visitor.submit(STORE + "/start", "since=2026-03-01T08:00:00Z");
        visitor.submit(STORE + "/start", "since=");

        assertThat(SERVICES.changes())
                .containsExactly(
                        "POST " + STORE + "/start {'since':'2026-03-01T08:00:00Z'}",
                        "POST " + STORE + "/start {'since':null}");
    }

    @Test
    void a_preview_that_fails_blames_the_store_and_offers_no_start() throws Exception {
        SERVICES.answer(
                "GET " + STORE + "/preview",
                new Problem("Bad Gateway", 502, "store_failed", "It shows a login page.", List.of()));

        assertThat(visitor.read(STORE + "/preview"))
                .contains("The store could not be read. It shows a login page.")
                .doesNotContain("order service", "Start");
    }

    @Test
    void a_store_shows_its_first_reading_and_each_problem_with_the_fixes_that_it_has() throws Exception {
        assertThat(visitor.read("/stores")).contains("shop " + MARKUP, "First reading");
        assertThat(visitor.read(STORE))
                .containsSubsequence(
                        "Sync now Pause",
                        "Open orders found 1,200 Products read 9,000",
                        "Order 1 Paid, and cannot be taken " + MARKUP,
                        "Mend Try again Dismiss Order 2 Waits for your approval",
                        "Open in the store Take it as it is",
                        "Last read Not yet",
                        "/callbacks/stores/1");
    }

    @Test
    void an_order_is_mended_from_the_details_that_the_store_has() throws Exception {
        SERVICES.answer("POST " + MENDING + "/mend", BusyOrder.with(BusyOrder.LINES));
        assertThat(visitor.html(MENDING)).contains("value=\"1 Main St\"");

        var reply = visitor.submit(
                MENDING + "/mend",
                "customer.name=Ada&customer.smsUpdates=false&shipTo.name=Ada&shipTo.street1=2+Elm+St&shipTo.country=US");

        assertThat(reply.headers().firstValue("HX-Redirect")).contains(STORE);
        assertThat(SERVICES.changes()).singleElement().asString().contains("'street1':'2 Elm St'");
    }

    @Test
    void a_revoked_key_is_told_once_beside_its_fix_and_apart_from_the_orders() throws Exception {
        play(StoreStatus.ACTIVE, REVOKED);
        SERVICES.answer(
                "GET " + STORE + "/problems",
                List.of(
                        new StoreProblem(
                                ID, Kind.STORE_FAULT, null, null, null, null, REVOKED.detail(), START, List.of()),
                        UNPLACED,
                        RISKY));

        assertThat(visitor.read(STORE))
                .contains(REVOKED.detail() + " Give it a new key")
                .containsOnlyOnce(REVOKED.detail());
        assertThat(visitor.read("/attention/stores?cause=fault." + ID))
                .contains("needs a key that works 1 store")
                .containsOnlyOnce(REVOKED.detail());
        assertThat(visitor.read("/attention/stores?cause=problems." + ID)).contains("2 problems", "Order 1", "Order 2");
    }

    @Test
    void a_viewer_sees_every_page_and_is_offered_no_change() throws Exception {
        visitor = new Visitor(port);
        visitor.logIn("vic", PASSWORD);

        for (String path :
                List.of("/stores", "/stores/new", STORE, STORE + "/preview", STORE + "/credentials", MENDING)) {
            assertThat(visitor.html(path))
                    .as(path)
                    .doesNotContainPattern("<button[^>]*(hx-post|>(Start|Connect|Try|Place))");
        }
    }

    private static void play(StoreStatus status, StoreView.Fault fault) {
        var store = new StoreView(
                ID,
                1,
                "shop " + MARKUP,
                StoreKind.WOOCOMMERCE,
                "https://shop.example",
                "abc1234",
                status,
                null,
                START,
                null,
                fault,
                status == StoreStatus.PREVIEW ? null : new StoreView.Progress(false, 1200, 9000, 40, 0),
                fault == null ? 2 : 3,
                new StoreView.Webhook("/callbacks/stores/1", null, false, null));
        SERVICES.answer("GET /stores", List.of(store)).answer("GET " + STORE, store);
    }

    private static StoreProblem problem(int number, Kind kind, Action... actions) {
        return new StoreProblem(
                new UUID(6, number),
                kind,
                "9" + number,
                "" + number,
                "https://shop.example/order",
                null,
                MARKUP,
                START,
                List.of(actions));
    }

    private static PreviewedOrder previewed(String number, PreviewedOrder.Action action, String reason) {
        var lines = List.of(new ParcelLine(MARKUP, 2));
        return new PreviewedOrder(
                number, number, "https://shop.example/order", START, MARKUP, lines, MARKUP, action, reason, null);
    }
}
