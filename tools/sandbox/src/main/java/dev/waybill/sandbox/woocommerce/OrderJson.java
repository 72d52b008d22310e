package dev.waybill.sandbox.woocommerce;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.Line;
import dev.waybill.sandbox.store.NewOrder;
import dev.waybill.sandbox.store.Recipient;
import dev.waybill.sandbox.store.Sale;
import dev.waybill.sandbox.store.Store;
import dev.waybill.sandbox.store.Trail;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** An order, its refunds and its notes, as the store at one address shows them. */
record OrderJson(Store store, String site) {

    private static final ObjectNode ORDER = WordPress.constants("""
            {"parent_id": 0, "version": "10.9.1", "prices_include_tax": false, "discount_tax": "0.00",
             "shipping_tax": "0.00", "cart_tax": "0.00", "total_tax": "0.00", "customer_id": 0, "transaction_id": "",
             "customer_ip_address": "", "customer_user_agent": "", "created_via": "checkout", "cart_hash": "",
             "meta_data": [], "tax_lines": [], "fee_lines": [], "coupon_lines": [], "currency_symbol": "$"}""");
    private static final ObjectNode LINE = WordPress.constants("""
            {"tax_class": "", "subtotal_tax": "0.00", "total_tax": "0.00", "taxes": [], "meta_data": [],
             "image": {"id": "", "src": ""}}""");
    private static final ObjectNode SHIPPING = WordPress.constants("""
            {"instance_id": "", "total_tax": "0.00", "taxes": [], "tax_status": "taxable", "meta_data": []}""");
    private static final ObjectNode REFUND = WordPress.constants("""
            {"reason": "", "refunded_by": 1, "refunded_payment": false, "meta_data": [], "shipping_lines": [],
             "tax_lines": [], "fee_lines": []}""");
    private static final Recipient NOBODY = new Recipient("", "", "", "", "", "", "", "", "", "", "");

    static String nameOf(Sale.Status status) {
        return status.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    ObjectNode order(Sale sale) {
        var checkout = sale.checkout();
        var recipient = checkout.recipient();
        var lines = sale.lines().stream().filter(line -> line.kept() > 0).toList();
        var discount = lines.stream()
                .map(line -> listPrice(line, line.kept()).subtract(line.totalOf(line.kept())))
                .reduce(new BigDecimal("0.00"), BigDecimal::add);
        var json = ORDER.deepCopy()
                .put("id", sale.id())
                .put("number", sale.number())
                .put("status", nameOf(sale.status()))
                .put("currency", checkout.currency())
                .put("discount_total", discount.toPlainString())
                .put("shipping_total", Sale.SHIPPING.toPlainString())
                .put("total", sale.total().toPlainString())
                .put("order_key", "wc_order_" + store.markOf(sale))
                .put("payment_method", sale.cashOnDelivery() ? "cod" : "stripe")
                .put("payment_method_title", sale.cashOnDelivery() ? "Cash on delivery" : "Card")
                .put("payment_url", site + "/checkout/order-pay/" + sale.id())
                .put("customer_note", checkout.note())
                .put("is_editable", sale.status() == Sale.Status.PENDING || sale.status() == Sale.Status.ON_HOLD)
                .put("needs_payment", sale.status() == Sale.Status.PENDING)
                .put("needs_processing", true)
                .set(
                        "billing",
                        address(recipient).put("email", recipient.email()).put("phone", recipient.phone()))
                .set(
                        "shipping",
                        address(sale.has(NewOrder.Trait.BILLING_ONLY) ? NOBODY : recipient)
                                .put("phone", ""))
                .set("line_items", Json.array(lines.stream().map(line -> line(line, line.id(), line.kept()))))
                .set(
                        "shipping_lines",
                        Json.array(lines.stream().anyMatch(Line::ships) ? Stream.of(shipping(sale)) : Stream.empty()));
        var refunds = json.putArray("refunds");
        for (var refund : sale.trail().refunds()) {
            refunds.insertObject(0)
                    .put("id", refund.id())
                    .put("reason", "")
                    .put("total", refund.amount().negate().toPlainString())
                    .put("total_tax", "0.00");
        }
        WordPress.withTime(json, "date_created", sale.times().created());
        WordPress.withTime(json, "date_modified", sale.times().changed());
        var completed = sale.status() == Sale.Status.COMPLETED ? sale.times().changed() : null;
        // Completing an order stamps it as paid, even one that is to be paid on delivery.
        WordPress.withTime(
                json,
                "date_paid",
                sale.times().paid() == null ? completed : sale.times().paid());
        WordPress.withTime(json, "date_completed", completed);
        return WordPress.withLinks(json, site, "/orders/" + sale.id());
    }

    ObjectNode refund(Sale sale, Trail.Refund refund) {
        var json = REFUND.deepCopy()
                .put("id", refund.id())
                .put("amount", refund.amount().toPlainString());
        var items = json.putArray("line_items");
        for (var line : sale.lines()) {
            int units = refund.units().getOrDefault(line.id(), 0);
            if (units > 0) {
                // A refund's lines have ids of their own.
                var item = line(line, line.id() + refund.id(), -units);
                item.putArray("meta_data").add(meta("_refunded_item_id", String.valueOf(line.id())));
                items.add(item);
            }
        }
        return WordPress.withLinks(
                WordPress.withTime(json, "date_created", refund.at()),
                site,
                "/orders/" + sale.id() + "/refunds/" + refund.id());
    }

    ObjectNode note(Sale sale, Trail.Note note) {
        var json = Json.object()
                .put("id", note.id())
                .put("author", "WooCommerce")
                .put("note", note.text().replaceAll("&(?!#?\\w+;)", "&amp;"))
                .put("customer_note", note.toCustomer());
        return WordPress.withLinks(
                WordPress.withTime(json, "date_created", note.at()),
                site,
                "/orders/" + sale.id() + "/notes/" + note.id());
    }

    /** The line keeps its name, but its SKU and ids are the product's, and go with it. */
    private ObjectNode line(Line line, long id, int units) {
        var product = line.product();
        boolean exists = store.product(product.id()).isPresent();
        boolean variation = product.parentId() != 0;
        var total = line.totalOf(units);
        var json = LINE.deepCopy()
                .put("id", id)
                .put("name", WordPress.escape(product.fullName()))
                .put("product_id", variation ? product.parentId() : (exists ? product.id() : 0))
                .put("variation_id", variation && exists ? product.id() : 0)
                .put("quantity", units)
                .put("subtotal", listPrice(line, units).toPlainString())
                .put("total", total.toPlainString())
                .put("price", total.doubleValue() / units)
                .put("sku", exists ? ProductJson.skuOf(product) : null)
                .put("global_unique_id", exists ? product.details().barcode() : null)
                .put(
                        "parent_name",
                        variation ? WordPress.escape(product.details().name()) : null);
        if (variation) {
            json.putArray("meta_data").add(meta("size", product.details().variant()));
        }
        return json;
    }

    private static BigDecimal listPrice(Line line, int units) {
        return line.product().details().price().multiply(BigDecimal.valueOf(units));
    }

    private static ObjectNode shipping(Sale sale) {
        return SHIPPING.deepCopy()
                .put("id", sale.id())
                .put("method_title", WordPress.escape(sale.checkout().shippingMethod()))
                .put("method_id", sale.has(NewOrder.Trait.PICK_UP) ? "local_pickup" : "flat_rate")
                .put("total", Sale.SHIPPING.toPlainString());
    }

    private static ObjectNode meta(String key, String value) {
        return Json.object()
                .put("id", 1)
                .put("key", key)
                .put("value", value)
                .put("display_key", key)
                .put("display_value", value);
    }

    /** As the checkout block stores it. */
    private static ObjectNode address(Recipient recipient) {
        return Json.object()
                .put("first_name", WordPress.escape(recipient.firstName()))
                .put("last_name", WordPress.escape(recipient.lastName()))
                .put("company", WordPress.escape(recipient.company()))
                .put("address_1", WordPress.escape(recipient.street()))
                .put("address_2", WordPress.escape(recipient.street2()))
                .put("city", WordPress.escape(recipient.city()))
                .put("state", recipient.state())
                .put("postcode", recipient.postcode())
                .put("country", recipient.country());
    }
}
