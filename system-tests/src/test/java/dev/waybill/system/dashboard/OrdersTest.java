package dev.waybill.system.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.system.Range;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OrdersTest extends AtTheDashboard {

    @Test
    void an_order_is_placed_printed_scanned_and_followed_to_delivered() throws IOException {
        ada.open("/products/new");
        ada.fill("SKU", "TEA / 500 g+", "Name", "Black tea", "Weight in grams", "520", "Units on hand", "10");
        ada.press("Add the product");
        ada.isTold("TEA / 500 g+ is added.");

        ada.open("/orders/new");
        ada.fill("SKU", "TEA / 500 g+", "Unit price", "8.00");
        ada.press("Add a line");
        ada.fill("SKU", "TEA / 500 g+", "Quantity", "2", "Unit price", "7.505");
        ada.fill("Name", "Zoë Example", "Phone", "+1 202 555 0177", "Reference", "by-hand-1");
        ada.fill("Recipient", "Zoë Example", "Street", "1 Main St");
        ada.field("Country").selectOption("JP");
        expect(ada.field("Prefecture")).isVisible();
        expect(ada.field("City")).not().hasAttribute("required", "");
        ada.field("Country").selectOption("US");
        ada.fill("City", "Portland", "State", "ME", "ZIP code", "04101");
        ada.press("Place the order");
        expect(ada.field("Unit price").last()).hasAttribute("aria-invalid", "true");
        ada.fill("Unit price", "7.50");
        ada.press("Place the order");
        ada.isTold("The order is placed.");
        ada.sees("23.00 USD");
        String code = ada.main().locator(".facts code").textContent();

        ada.open("/labels");
        ada.field("Select by-hand-1").check();
        Path labels =
                ada.page().waitForDownload(() -> ada.press("Print 1 selected")).path();
        assertThat(Files.readAllBytes(labels)).startsWith("%PDF".getBytes(UTF_8));

        ada.open("/scan");
        ada.field("Delivered").check();
        ada.page().keyboard().type(code + "\nNO-SUCH-CODE\n");
        expect(ada.part("#scans li", code)).containsText("Delivered");
        expect(ada.part("#scans li", "NO-SUCH-CODE")).containsText("Not recorded");

        ada.open("/");
        ada.page().keyboard().type("/(202) 555-0177\n");
        ada.sees("Matching");
        ada.follow("by-hand-1");
        expect(ada.main().locator("h1")).containsText("Delivered");
        expect(ada.main().locator(".timeline li")).containsText(new String[] {
            "Accepted by admin", "Published", "Received", "Labelled", "Printed by admin", "Delivered"
        });
    }

    @Test
    void an_order_is_edited_split_and_partly_returned_and_its_shelf_is_counted() {
        Range range = site.newRange();
        String id = range.place(1).get(0);
        ada.open("/orders/" + id);
        ada.follow("Edit items");
        ada.fill("Quantity", "5");
        ada.press("Save the items");
        ada.isTold("The items are changed.");

        ada.follow("Split");
        ada.fill("Move Mug", "5");
        ada.press("Move to a new parcel");
        ada.isTold("Those are all of the units");
        expect(ada.field("Move Mug")).hasValue("5");
        ada.fill("Move Mug", "2");
        ada.press("Move to a new parcel");
        expect(ada.main().locator(".parcel")).containsText(new String[] {"3 × Mug", "2 × Mug"});
        expect(ada.main().locator(".parcel h2")).containsText(new String[] {"Labelled", "Labelled"});

        String second = "/shipments/" + awaitField(id, "/shipments/1/id");
        site.delivery().post(second + "/scans", Map.of("status", "delivered")).expect(200);
        ada.follow("Take a return");
        ada.fill("Return Mug", "2", "Reason", "The wrong colour");
        ada.press("Expect the return");
        ada.isTold("The return is expected.");
        ada.follow("Receive");
        ada.fill("Restock Mug", "1", "Write off Mug", "1");
        ada.press("Record what came back");
        ada.sees("1 restocked · 1 written off");
        range.assertStock(3, 1);

        ada.open("/products/edit?sku=" + range.sku());
        ada.fill("Units on the shelf", "999990");
        ada.press("Set the count");
        expect(ada.main().locator("tbody tr")).containsText(new String[] {"Counted", "Came back", "Shipped"});
        ada.sees("On hand999,990");
    }

    @Test
    void a_held_order_is_released_and_cancelled_under_the_users_name() {
        Map<String, Object> draft = site.newRange().draft();
        draft.put("holdUntil", Instant.now().plus(Duration.ofHours(1)).toString());
        String id = placeTo("1 Main St", draft);

        ada.open("/");
        expect(ada.part(".stage", "Intake")).containsText("On hold1");
        ada.open("/orders/" + id);
        ada.press("Release");
        ada.isTold("The order is released.");
        ada.press("Cancel order");
        ada.confirm("Cancel this order?");

        expect(ada.main().locator("h1")).containsText("Cancelled");
        assertThat(site.orders().getAll("/audit?subject=" + id))
                .extracting(entry -> entry.get("actor").asString() + " "
                        + entry.get("action").asString())
                .containsExactly("admin order.cancel", "admin order.release");
    }

    @Test
    void a_typed_time_means_the_browsers_zone() {
        String sku = site.newRange().sku();

        ada.open("/sales/new");
        ada.fill("SKU", sku, "Units on sale", "5", "Unit price", "1.00");
        ada.fill("Starts", "2099-01-15T09:00", "Ends", "2099-01-15T10:00");
        ada.press("Set up the sale");

        ada.sees("15 Jan 2099, 09:00");
        assertThat(site.orders().get("/sales?sku=" + sku).text("/items/0/startsAt"))
                .isEqualTo("2099-01-15T14:00:00Z");
    }

    @Test
    void a_search_is_paged_and_exported_and_a_whole_reference_comes_first() throws IOException {
        Range range = site.newRange();
        range.place(51);

        ada.open("/orders?q=" + range.sku());
        expect(ada.main().locator("tbody tr")).hasCount(50);
        ada.follow("Next page");
        expect(ada.main().locator("tbody tr")).hasCount(1);

        Path file = ada.page().waitForDownload(() -> ada.follow("Export CSV")).path();
        assertThat(Files.readAllLines(file)).hasSize(52);

        ada.open("/orders?q=" + range.sku() + "-1");
        expect(ada.main().locator("tbody a")).hasCount(11);
        expect(ada.main().locator("tbody a").first()).hasText(range.sku() + "-1");
    }
}
