package dev.waybill.dashboard;

import static dev.waybill.dashboard.BusyOrder.ARRIVED;
import static dev.waybill.dashboard.BusyOrder.LABELLED;
import static dev.waybill.dashboard.BusyOrder.LOST;
import static dev.waybill.dashboard.BusyOrder.MARKUP;
import static dev.waybill.dashboard.BusyOrder.PATH;
import static dev.waybill.dashboard.BusyOrder.START;
import static dev.waybill.dashboard.BusyOrder.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.contracts.OrderLine;
import dev.waybill.contracts.OrderOptions.Option;
import dev.waybill.contracts.Page;
import dev.waybill.contracts.Problem;
import dev.waybill.contracts.shipment.ShipmentView;
import dev.waybill.contracts.stock.Backorder;
import dev.waybill.contracts.stock.Movement;
import dev.waybill.contracts.stock.Product;
import dev.waybill.dashboard.services.Versioned;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A template fails only when it is used, so each page about parcels and stock is used here. */
class ParcelPagesTest extends DashboardAlone {

    private static final String PRODUCT = "/products/edit?sku=POT";
    private static final List<String> FORMS = List.of(
            PATH + "/lines",
            PATH + "/split",
            PATH + "/replace?shipment=" + LOST.id(),
            PATH + "/returns",
            PATH + "/returns/5");

    @BeforeEach
    void logIn() throws Exception {
        BusyOrder.playOn(SERVICES);
        var pot = new Product("POT", "Teapot " + MARKUP, 900, 9L, 9, 0L, 2, 3, 5, null, null, null);
        var movements = List.of(
                new Movement(START, -2, Movement.Kind.SHIPPED, null, BusyOrder.ID, null),
                new Movement(START, 11, Movement.Kind.ADJUSTMENT, MARKUP, null, "sam"));
        SERVICES.answer("GET /products", List.of(pot))
                .answer("GET /products/POT", pot)
                .answer("GET /products/POT/movements", new Page<>(movements, "older"))
                .answer("GET /backorders", List.of(new Backorder("POT", pot.name(), 1200, 7, START)));
        visitor.logIn("ada", PASSWORD);
    }

    @Test
    void an_order_shows_each_parcel_with_what_is_in_it_and_what_can_be_done() throws Exception {
        assertThat(read(PATH))
                .containsSubsequence(
                        "Partly shipped Edit items Split Correct address Take a return Hold Cancel the rest",
                        "Waiting for stock: 2 × Teapot Split off what is in stock",
                        "Parcel 1 Delivered Holds 4 × Mug " + MARKUP + " Tracking USPS 9400100001",
                        "sam " + MARKUP + " Take back In transit",
                        "the carrier Changed nothing Parcel 2 Lost Send a replacement Needs attention.",
                        "Close without replacing",
                        "Parcel 3 Waiting Holds 1 × Black tea 3 × Teapot Why Waits for stock. Ships after 15 Jan 2099",
                        "Parcel 4 Labelled Replacement for parcel 1 Print the label",
                        "It was shipped another way",
                        "Parcel 5 Partly received Return Receive Holds 2 × Mug",
                        "1 written off");
    }

    @Test
    void the_timeline_merges_the_parcels_and_tells_nothing_twice() throws Exception {
        assertThat(read(PATH))
                .containsSubsequence(
                        "Timeline",
                        "Waiting for stock by sam",
                        "Split into another parcel",
                        "Parcel 1: Delivered",
                        "Parcel 2: Lost",
                        "Parcel 1: Scan changed nothing by sam It said “In transit”.",
                        "Change of items undone",
                        "Parcel 4: Labelled")
                .doesNotContain("Parcel delivered");
    }

    @Test
    void a_held_order_says_why_its_parcel_waits_and_offers_only_what_the_service_allows() throws Exception {
        SERVICES.answer("GET " + PATH + "/options", BusyOrder.options(true, Option.RELEASE));

        assertThat(read(PATH))
                .contains("Release On hold. Nothing more leaves", "A change is under way.")
                .contains("Waits until the order is released. Waits for stock. Waits until the labels")
                .doesNotContain("Edit items", "Split off", "Send a replacement", "Cancel the rest");
        for (String form : FORMS) {
            assertThat(html(form)).as(form).doesNotContain("hx-post");
        }
    }

    @Test
    void a_viewer_gets_none_of_the_forms_that_an_admin_gets() throws Exception {
        for (String form : FORMS) {
            assertThat(html(form)).as(form).contains("hx-post");
        }
        visitor = new Visitor(port);
        visitor.logIn("vic", PASSWORD);

        for (String form : FORMS) {
            assertThat(html(form)).as(form).contains("Only an admin").doesNotContain("hx-post");
        }
        assertThat(html(PATH) + html(PRODUCT)).doesNotContain("hx-post", PATH + "/");
    }

    @Test
    void an_order_of_2000_lines_is_shown_in_short_and_edited_whole() throws Exception {
        List<OrderLine> lines = IntStream.range(0, 2000)
                .mapToObj(i -> new OrderLine("S".repeat(96) + i, "Thing " + i, 1, "1.00", 1))
                .toList();
        SERVICES.answer("GET " + PATH, BusyOrder.with(lines)).answer("PUT " + PATH + "/lines", Map.of());
        assertThat(read(PATH)).contains("and 1,988 more lines").doesNotContain("Thing 12");
        assertThat(read(PATH + "?allLines=true")).contains("Thing 1999");

        var typed = lines.stream().map(line -> Map.of("sku", line.sku(), "quantity", "2", "unitPrice", "1.00"));
        assertThat(valueOf("lines[1999].quantity", html(PATH + "/lines"))).isEqualTo("1");
        send(PATH + "/lines", JsonMapper.shared().writeValueAsString(Map.of("lines", typed.toList())));

        assertThat(SERVICES.changes()).singleElement().asString().endsWith("S1999','quantity':2,'unitPrice':'1.00'}]}");
    }

    @Test
    void every_form_about_an_order_is_bound_to_the_order_that_it_showed() throws Exception {
        SERVICES.answer("GET " + PATH, new Versioned<>(BusyOrder.with(BusyOrder.LINES), "\"v\""));
        for (String page : FORMS) {
            assertThat(html(page)).as(page).contains("data-version=\"&quot;v&quot;\"");
        }

        String lines = "{'lines':[{'sku':'MUG','quantity':'1'}],'sequence':2}";
        for (String form : List.of("/lines", "/split", "/replace", "/returns", "/returns/5")) {
            visitor.submit(PATH + form, lines, "If-Match", "\"v\"");
        }
        for (String button : List.of("/cancel", "/hold", "/release")) {
            visitor.submit(PATH + button, "", "If-Match", "\"v\"");
        }

        assertThat(SERVICES.changes()).hasSize(8).allMatch(change -> change.contains(" if 'v'"));
    }

    @Test
    void what_is_in_stock_is_filled_in_for_a_split() throws Exception {
        String form = html(PATH + "/split?inStock=true");

        assertThat(List.of(valueOf("lines[1].sku", form), valueOf("lines[1].quantity", form)))
                .containsExactly("POT", "1");
    }

    @Test
    void only_chosen_rows_are_sent_and_a_refusal_points_at_its_row() throws Exception {
        var tooMany = List.of(new Problem.FieldError("/lines/0/quantity", "is too many"));
        SERVICES.answer("POST " + PATH + "/split", new Problem("Invalid", 422, "invalid", "No.", tooMany));

        assertThat(send(PATH + "/split", "{'lines':[{'sku':'TEA'}]}")).contains("Choose at least one unit.");
        assertThat(send(PATH + "/split", "{'lines':[{'sku':'TEA','quantity':'1e99'}]}"))
                .contains("cannot be read");
        assertThat(send(
                        PATH + "/split",
                        "{'lines':[{'sku':'TEA'},{'sku':'POT','quantity':'9'}],'shipAfter':'2099-01-15T09:00'}"))
                .contains("data-pointer=\"/lines/1/quantity\"");
        assertThat(SERVICES.changes())
                .containsExactly("POST " + PATH
                        + "/split {'lines':[{'sku':'POT','quantity':9}],'shipAfter':'2099-01-15T09:00:00Z'}");
    }

    @Test
    void a_receipt_names_every_product_and_what_of_it_is_restocked() throws Exception {
        SERVICES.answer("POST " + PATH + "/returns/5/receive", Map.of());

        send(PATH + "/returns/5", "{'lines':[{'sku':'MUG','restocked':'1','writtenOff':'2'},{'sku':'TEA'}]}");

        assertThat(SERVICES.changes())
                .singleElement()
                .asString()
                .endsWith(
                        "[{'sku':'MUG','quantity':1,'restock':true},{'sku':'MUG','quantity':2,'restock':false},{'sku':'TEA','quantity':0,'restock':true}]}");
    }

    @Test
    void lists_name_a_later_parcel_and_count_an_orders_parcels() throws Exception {
        assertThat(read("/orders")).contains("Backordered", "Partly shipped", "Needs attention 5 parcels");
        assertThat(read("/labels")).contains("1042, parcel 4 Replacement").doesNotContain("parcel 1");
        assertThat(read("/orders/new")).contains("Wait for stock");
    }

    @Test
    void a_retry_is_worded_for_its_cause_and_an_unknown_cause_goes_by_its_title() throws Exception {
        var fromTheFuture = tree(LOST).put("attentionCause", "eaten");
        fromTheFuture.withArray("actions").add("feed");
        SERVICES.answer("GET /shipments", List.of(fromTheFuture))
                .answer("GET /attention", List.of(cause("lost"), cause("repack"), cause("restored"), cause("eaten")));

        assertThat(html("/attention/shipments?cause=lost"))
                .contains(PATH + "/replace?fromList=true&amp;shipment=" + LOST.id(), "Close without replacing");
        assertThat(read("/attention/shipments?cause=repack")).contains("1042, parcel 2", "Mark as pulled");
        assertThat(read("/attention/shipments?cause=restored")).contains("Confirm: all 2");
        assertThat(read("/attention/shipments?cause=eaten")).contains("Title of eaten", "Retry: all 2");
    }

    @Test
    void a_scan_that_changed_nothing_is_a_warning() throws Exception {
        assertThat(scan("delivered", true)).contains("banner good", "Delivered");
        assertThat(scan("delivered", false)).contains("banner warn", "Nothing changed", "packed twice");
        assertThat(scan("in_transit", false)).contains("banner warn", "The parcel stays “Delivered”");
    }

    @Test
    void a_parcel_is_mended_at_the_delivery_service() throws Exception {
        String scan = path(ARRIVED) + "/scans/" + ARRIVED.scans().get(0).id();
        SERVICES.answer("DELETE " + scan, ARRIVED)
                .answer("GET " + path(LABELLED), LABELLED)
                .answer("POST " + path(LABELLED) + "/shipped-elsewhere", LABELLED);

        post(scan + "/take-back", "");
        post(path(LABELLED) + "/shipped-elsewhere", "carrier=Post&trackingCode=RR1");

        assertThat(SERVICES.changes())
                .containsExactly(
                        "DELETE " + scan,
                        "POST " + path(LABELLED) + "/shipped-elsewhere {'carrier':'Post','trackingCode':'RR1'}");
    }

    @Test
    void a_product_shows_its_ledger_and_its_count_asks_about_printed_parcels() throws Exception {
        SERVICES.answer("POST /products/POT/counts", Map.of());

        assertThat(read(PRODUCT))
                .contains(
                        "Backordered 2 Label printed 5 Packed 3",
                        "Shipped Order #00000007 −2",
                        "Adjusted " + MARKUP + " +11 sam",
                        "Next page",
                        "Were those parcels picked?");
        assertThat(post("/products/count?sku=POT", "onShelf=4")).contains("whether their units were picked");
        post("/products/count?sku=POT", "onShelf=4&printedArePicked=false");
        assertThat(SERVICES.changes())
                .containsExactly("POST /products/POT/counts {'onShelf':4,'printedArePicked':false}");
    }

    @Test
    void backorders_are_listed_by_product() throws Exception {
        assertThat(read("/backorders")).contains("POT Teapot " + MARKUP + " 1,200 7");
        assertThat(read("/products")).contains("900 g 9 9 2 Out of stock");
    }

    private static Map<String, Object> cause(String cause) {
        return Map.of(
                "cause",
                cause,
                "title",
                "Title of " + cause,
                "count",
                2,
                "oldestAt",
                START,
                "actions",
                List.of("replace", "retry"));
    }

    private static ObjectNode tree(ShipmentView shipment) {
        return JsonMapper.shared().valueToTree(shipment);
    }

    private String scan(String status, boolean applied) throws Exception {
        SERVICES.answer("POST /scans", List.of(Map.of("shipment", tree(ARRIVED).put("applied", applied))));
        return post("/scan", "trackingCode=1&status=" + status);
    }

    private String html(String path) throws Exception {
        var page = visitor.get(path);
        assertThat(page.statusCode()).as(path).isEqualTo(200);
        assertThat(page.body()).as(path).doesNotContain("<i id=x>");
        return page.body();
    }

    /** The words of the page, as a person reads them. */
    private String read(String path) throws Exception {
        String page = html(path);
        String words = page.substring(page.indexOf("<main")).replaceAll("<[^>]*>", " ");
        return HtmlUtils.htmlUnescape(words).replaceAll("\\s+", " ");
    }

    private static String valueOf(String field, String form) {
        return Pattern.compile("name=\"" + Pattern.quote(field) + "\"[^>]* value=\"([^\"]*)\"")
                .matcher(form)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private String post(String path, String form) throws Exception {
        return visitor.post(path, form, "X-CSRF-TOKEN", visitor.token(), "HX-Request", "true")
                .body();
    }

    /** As {@code lines.js} does. Single quotes stand for double ones. */
    private String send(String path, String json) throws Exception {
        return visitor.postJson(path, json.replace('\'', '"'), "X-CSRF-TOKEN", visitor.token(), "HX-Request", "true")
                .body();
    }
}
