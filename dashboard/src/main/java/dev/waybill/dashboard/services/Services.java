package dev.waybill.dashboard.services;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.waybill.contracts.sale.Denial;
import dev.waybill.contracts.sale.Sale;
import dev.waybill.contracts.sale.SaleEntry;
import dev.waybill.contracts.shipment.Action;
import dev.waybill.contracts.shipment.Cause;
import dev.waybill.contracts.sms.CampaignStatus;
import dev.waybill.contracts.sms.MessageStatus;
import dev.waybill.contracts.sms.Update;
import dev.waybill.contracts.webhook.DeliveryStatus;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The two services. Their ids are part of the dashboard's URLs. */
@Component
public class Services {

    /** A newer service may know more of these. Such a name is read as null, and the rest of its page still shows. */
    private static final List<Class<?>> GROWING = List.of(
            Cause.class,
            Action.class,
            MessageStatus.class,
            CampaignStatus.class,
            Update.class,
            DeliveryStatus.class,
            Sale.Status.class,
            SaleEntry.Status.class,
            Denial.class);

    private final Service orders;
    private final Service delivery;

    Services(ServiceSettings settings, JsonMapper strict) {
        var lenient = JsonFormat.Value.empty().withFeature(JsonFormat.Feature.READ_UNKNOWN_ENUM_VALUES_AS_NULL);
        JsonMapper.Builder builder = strict.rebuild();
        GROWING.forEach(names -> builder.withConfigOverride(names, override -> override.setFormat(lenient)));
        JsonMapper json = builder.build();
        orders = new Service("orders", "order service", settings.orderUrl(), settings, json);
        delivery = new Service("delivery", "delivery service", settings.deliveryUrl(), settings, json);
    }

    public Service orders() {
        return orders;
    }

    public Service delivery() {
        return delivery;
    }

    public List<Service> both() {
        return List.of(orders, delivery);
    }

    public Service withId(String id) {
        return both().stream()
                .filter(service -> service.id().equals(id))
                .findAny()
                .orElseThrow(() -> Refused.notFound("There is no such service."));
    }
}
