//! Cloud Container Engine on Open Telekom Cloud and Huawei Cloud.
