package dev.waybill.system.dashboard;

import static dev.waybill.system.dashboard.Inspection.MARKUP;

import dev.waybill.launcher.Part;
import dev.waybill.sandbox.store.Mishap;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.NewProduct;
import dev.waybill.sandbox.store.Recipient;
import dev.waybill.sandbox.store.Shopkeeper;
import dev.waybill.sandbox.store.Units;
import java.net.URI;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A shop's way with its store, from the first key to the last. */
class StoresTest extends AtTheDashboard {

    @Test
    void a_store_is_connected_previewed_started_mended_and_given_a_new_key() {
        var shop = Shopkeeper.wooCommerce(site.installation().url(Part.SANDBOX), "browser");
        shop.add(NewProduct.of("STORE-MUG", MARKUP, "4.00", 340));
        var mugs = NewOrder.of(Units.of("STORE-MUG", 2));
        shop.place(mugs.number("1001").to(Recipient.ADA.named("Ada", MARKUP)));
        shop.place(mugs.number("1002").payment(NewOrder.Payment.UNPAID));
        shop.place(mugs.number("1003").to(Recipient.ADA.in("Portland", "ME", "", "US")));
        var inspection = new Inspection(ada, "stores");

        String page = connect(shop, inspection);
        previewAndStart(inspection);
        mend(page, inspection);
        findItsOrders(page);
        replaceARevokedKey(shop, page, inspection);

        ada.press("Pause");
        ada.confirm("Pause this store?");
        ada.sees("No order or change comes in");
        ada.press("Resume");
        ada.sees("Running");
        inspection.visit("list", "/stores", "Running");
        inspection.visit("shopify", "/stores/new?kind=shopify", "Client ID");
        ada.open(page);
        ada.press("Disconnect");
        ada.confirm("Disconnect this store?");
        ada.sees("No store yet");
        inspection.assertFlawless();
    }

    private static String connect(Shopkeeper shop, Inspection inspection) {
        ada.open("/stores");
        ada.follow("Connect a store");
        ada.fill(
                "Name", "mugs", "Address", shop.url(), "Consumer key", "ck_mistyped", "Consumer secret", shop.secret());
        ada.press("Connect and preview");
        expect(ada.field("Consumer key")).hasAttribute("aria-invalid", "true");
        expect(ada.field("Address")).hasValue(shop.url());
        inspection.look("connect");

        ada.fill("Consumer key", shop.key());
        ada.press("Connect and preview");
        ada.isTold("The store is connected.");
        return URI.create(ada.page().url()).getPath().replace("/preview", "");
    }

    private static void previewAndStart(Inspection inspection) {
        expect(ada.part("tr", "1001")).containsText("Would be taken");
        expect(ada.part("tr", "1002")).containsText("Would be left");
        expect(ada.part("tr", "1003")).containsText("Would need you");
        inspection.look("preview");

        ada.fill("Leave orders made before", "2099-01-01T00:00");
        ada.press("Preview again");
        expect(ada.part("tr", "1001")).containsText("Would be left");
        ada.fill("Leave orders made before", "2020-01-01T00:00");
        ada.press("Preview again");
        expect(ada.part("tr", "1001")).containsText("Would be taken");
        ada.press("Start");
        ada.confirm("from 1 Jan 2020");
        ada.isTold("The store is started.");
    }

    private static void mend(String page, Inspection inspection) {
        ada.sees("Order 1003");
        inspection.look("store");
        inspection.visit("attention", "/attention", "Problems with the store mugs");
        ada.follow("Order 1003");
        ada.main().locator("[name='shipTo.postcode']").fill("0410");
        ada.press("Place the order");
        expect(ada.main().locator("[name='shipTo.postcode']")).hasAttribute("aria-invalid", "true");
        inspection.look("mend");

        ada.main().locator("[name='shipTo.postcode']").fill("04101");
        ada.press("Place the order");
        ada.isTold("mugs/1003 is placed.");
        ada.open(page);
        ada.sees("No problems");
    }

    private static void findItsOrders(String page) {
        ada.follow("Its orders");
        expect(ada.main().locator("tbody tr")).hasCount(2);
        ada.follow("mugs/1001");
        expect(ada.part("a", "Open in the store"))
                .hasAttribute("href", Pattern.compile("/woocommerce/browser/wp-admin/"));
        ada.open(page);
        ada.main().getByText("Set it up").click();
        ada.press("Make a secret");
        ada.isTold("it is shown only this once");
    }

    private static void replaceARevokedKey(Shopkeeper shop, String page, Inspection inspection) {
        shop.mishap(Mishap.REVOKED_KEY);
        ada.press("Sync now");
        ada.sees("Give it a new key");
        inspection.look("revoked");
        inspection.visit("overview", "/", "The store mugs needs a key that works");

        shop.mishap(Mishap.NONE);
        ada.open(page + "/credentials");
        inspection.look("credentials");
        ada.fill("Consumer key", shop.key(), "Consumer secret", shop.secret());
        ada.press("Try and save the key");
        ada.isTold("The store accepted the new key.");
        ada.sees("Running");
    }
}
