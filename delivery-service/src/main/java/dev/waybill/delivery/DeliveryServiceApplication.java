package dev.waybill.delivery;

import dev.waybill.delivery.label.LabelPrinter;
import dev.waybill.delivery.shipment.DeliverySettings;
import dev.waybill.messaging.Channels;
import dev.waybill.servicekit.ServiceKit;
import dev.waybill.servicekit.events.WaybillChannels;
import java.nio.file.Path;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@ConfigurationPropertiesScan
@EnableScheduling
@Import(ServiceKit.class)
public class DeliveryServiceApplication {

    public static void main(String[] args) {
        SpringApplication.run(DeliveryServiceApplication.class, args);
    }

    @Bean
    Channels channels() {
        return new Channels(WaybillChannels.SHIPMENTS, WaybillChannels.ORDERS);
    }

    @Bean
    LabelPrinter labelPrinter(DeliverySettings settings) {
        return new LabelPrinter(settings.label().fonts().stream().map(Path::of).toList());
    }
}
