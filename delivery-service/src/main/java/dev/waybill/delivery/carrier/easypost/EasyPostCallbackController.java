package dev.waybill.delivery.carrier.easypost;

import dev.waybill.contracts.shipping.RefundView;
import dev.waybill.delivery.carrier.easypost.api.Tracker;
import dev.waybill.delivery.method.Setups;
import dev.waybill.delivery.shipment.ChangeShipments;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.delivery.spend.Charges;
import dev.waybill.servicekit.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Takes EasyPost's events. One for a parcel that is not known is accepted and dropped: it belongs to another program on
 * the same account, or it came before the purchase was recorded, and then reading back or polling finds its scans.
 */
@RestController
class EasyPostCallbackController {

    /** An event has no record whose lists could be counted, so its tokens are. A tracker has a few thousand. */
    private static final int MAX_TOKENS = 200_000;

    private static final JsonMapper EVENTS = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxTokenCount(MAX_TOKENS).build())
            .build());

    private final Shipments shipments;
    private final ChangeShipments changes;
    private final Setups setups;
    private final Charges charges;

    EasyPostCallbackController(Shipments shipments, ChangeShipments changes, Setups setups, Charges charges) {
        this.shipments = shipments;
        this.changes = changes;
        this.setups = setups;
        this.charges = charges;
    }

    @PostMapping("/callbacks/easypost")
    void receive(InputStream request, @RequestHeader(name = "X-Hmac-Signature", defaultValue = "") String signature)
            throws IOException {
        byte[] body = request.readAllBytes();
        if (!new Signatures(setups.current().account().webhookSecret()).isGenuine(body, signature)) {
            throw Refusal.of(
                    HttpStatus.FORBIDDEN,
                    "bad_signature",
                    "X-Hmac-Signature does not match the webhook secret of the EasyPost account.");
        }
        JsonNode result = resultIn(body);
        switch (result.path("object").stringValue("")) {
            case "Tracker" ->
                trackerIn(result).filter(tracker -> !tracker.scans().isEmpty()).ifPresent(this::record);
            case "Refund" -> noteIfPaid(result);
            default -> {}
        }
    }

    private void record(Tracker tracker) {
        shipments
                .idsByTrackingCode(List.of(tracker.trackingCode()))
                .values()
                .forEach(id -> changes.apply(id, (shipment, now) -> tracker.applyTo(shipment)));
    }

    /** A rejected refund brings no event, so {@link FollowRefunds} asks all the same. */
    private void noteIfPaid(JsonNode refund) {
        if (refund.path("status").stringValue("").equals("refunded")) {
            charges.noteRefund(refund.path("shipment_id").stringValue(""), RefundView.Status.REFUNDED);
        }
    }

    private static Optional<Tracker> trackerIn(JsonNode result) {
        try {
            return result.hasNonNull("tracking_code") ? Optional.of(Tracker.of(result)) : Optional.empty();
        } catch (JacksonException unreadable) {
            throw Refusal.badRequest("The body is not an EasyPost event.");
        }
    }

    private static JsonNode resultIn(byte[] body) {
        try {
            return EVENTS.readTree(body).path("result");
        } catch (StreamConstraintsException tooMuch) {
            throw Refusal.tooLarge("An event may have at most " + MAX_TOKENS + " JSON tokens.");
        } catch (JacksonException unreadable) {
            throw Refusal.badRequest("The body is not an EasyPost event.");
        }
    }
}
