package dev.waybill.delivery.method;

import dev.waybill.delivery.shipment.Dispatch;
import dev.waybill.delivery.shipment.Dispatcher;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
class MethodDispatcher implements Dispatcher {

    private final Setups setups;
    private final List<Carrier> carriers;

    MethodDispatcher(Setups setups, List<Carrier> carriers) {
        this.setups = setups;
        this.carriers = carriers;
    }

    @Override
    public Dispatch current() {
        return new DispatchByMethod(setups.current(), carriers);
    }
}
